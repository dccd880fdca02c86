import { unique } from '@/lib/common/collections'
import type { Day } from '@/lib/common/days'
import { permit, type Scope } from '@/lib/common/scope'
import { db } from '@/lib/db/client'
import { withWorkspaceLock } from '@/lib/db/locks'
import { lastDueDay } from '@/lib/settings/nights'
import { readSettings } from '@/lib/settings/store'
import { agentIdsFor, ensureAgents } from './agents'
import { agentNamesIn, type Delivery, deliveryOf } from './delivery'
import type { Draft } from './draft'
import { DraftBook, type Filed } from './draft-book'
import { loadDrafts, saveDrafts } from './draft-store'
import { hasherFor } from './identity'
import type { IncomingConversation } from './incoming'
import { findTombstones, liftTombstones } from './tombstones'

/** `restore` lets deleted conversations back in. `sample` marks the agents that an import creates as made up. */
export type Source = { kind: 'live' } | { kind: 'import'; restore: boolean; sample: boolean }

export interface GrownConversation {
  id: string
  /** The conversation's agent, and those with a new reply in it. */
  agentIds: string[]
  partCount: number
  firstReplyDay: Day | null
}

export interface Stored {
  /** For each incoming conversation: where it went, or null if it was deleted earlier and is kept out. */
  results: (Filed | null)[]
  grown: GrownConversation[]
}

async function withoutDeleted(scope: Scope, deliveries: Delivery[], source: Source): Promise<Set<Delivery>> {
  const hashes = deliveries.flatMap(({ tombstones }) => tombstones)
  if (source.kind === 'import' && source.restore) await liftTombstones(scope, hashes)
  const found = await findTombstones(scope, hashes)
  return new Set(deliveries.filter(({ tombstones }) => !tombstones.some((hash) => found.has(hash))))
}

async function findShorterCopies(deliveries: Delivery[]): Promise<Map<string, string>> {
  const hashes = deliveries.filter(({ externalId }) => externalId === null).map(({ identity }) => identity.current)
  if (hashes.length === 0) return new Map()
  const found = await db().conversationPrefix.findMany({ where: { hash: { in: hashes } } })
  return new Map(found.map(({ hash, conversationId }) => [hash, conversationId]))
}

function growthOf({ row, newTurns, firstReplyDay }: Draft): GrownConversation {
  const speakers = [...newTurns].flatMap((turn) => turn.agentId ?? [])
  return { id: row.id, agentIds: unique([row.agentId, ...speakers]), partCount: row.partCount, firstReplyDay }
}

/** Only those with something new, so that a deleted agent does not come back with history that is sent again. */
function createSpeakers(
  scope: Scope,
  agentIds: Map<string, string>,
  grown: GrownConversation[],
  source: Source,
  now: Date,
): Promise<void> {
  const speaking = new Set(grown.flatMap((conversation) => conversation.agentIds))
  const sample = source.kind === 'import' && source.sample
  const agents = [...agentIds].filter(([, id]) => speaking.has(id)).map(([name, id]) => ({ id, name, sample }))
  return ensureAgents(scope, agents, now)
}

/** Stores the messages that are new, and nothing twice. */
export function storeConversations(
  scope: Scope,
  incoming: readonly IncomingConversation[],
  source: Source,
  now: Date,
): Promise<Stored> {
  permit(scope, source.kind === 'live' ? 'record' : 'steward')
  return withWorkspaceLock(scope, async () => {
    const settings = await readSettings(scope)
    const { hashKey } = await db().workspace.findUniqueOrThrow({ where: { id: scope.workspaceId } })
    const agentIds = await agentIdsFor(scope, unique(incoming.flatMap(agentNamesIn)))
    const circumstances = { scope, agentIds, hash: hasherFor(hashKey), now, storeReasoning: settings.storeReasoning }
    const deliveries = incoming.map((conversation) => deliveryOf(conversation, circumstances))

    const admitted = await withoutDeleted(scope, deliveries, source)
    const book = new DraftBook(
      await loadDrafts([...admitted].flatMap(({ identity }) => [identity.current, ...identity.prefixes])),
      await findShorterCopies([...admitted]),
      { now, timeZone: settings.timeZone, closedThrough: source.kind === 'live' ? lastDueDay(now, settings) : null },
    )
    const results = deliveries.map((delivery) => (admitted.has(delivery) ? book.file(delivery) : null))
    const changed = book.changed()
    const grown = changed.map(growthOf)
    await createSpeakers(scope, agentIds, grown, source, now)
    await saveDrafts(changed)
    return { results, grown }
  })
}
