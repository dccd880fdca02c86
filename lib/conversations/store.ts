import { unique } from '@/lib/common/collections'
import { permit, type Scope } from '@/lib/common/scope'
import { db } from '@/lib/db/client'
import { withWorkspaceLock } from '@/lib/db/locks'
import { lastDueDay } from '@/lib/settings/nights'
import type { Settings } from '@/lib/settings/schema'
import { readSettings } from '@/lib/settings/store'
import { admit } from './admit'
import { agentIdsFor, ensureAgents } from './agents'
import type { Arrival } from './arrival'
import { agentNamesIn, type Delivery, deliveryOf } from './delivery'
import type { Draft } from './draft'
import { DraftBook, type Filed } from './draft-book'
import { loadDrafts, saveDrafts } from './draft-store'
import { refillGaps } from './gaps'
import { agentIdsOf, type GrownConversation, growthOf } from './growth'
import type { IncomingConversation } from './incoming'
import { workspaceHasher } from './workspace-hasher'

export type { GrownConversation }

/** `restore` lets deleted conversations back in. `sample` marks the agents that an import creates as made up. */
export type Source =
  { kind: 'live' } | { kind: 'import' | 'watch'; importId: string; restore: boolean; sample: boolean }

export interface Stored {
  /** For each incoming conversation: where it went, or null if it was deleted earlier and is kept out. */
  results: (Filed | null)[]
  grown: GrownConversation[]
  createdAgentIds: string[]
}

async function findShorterCopies(deliveries: Delivery[]): Promise<Map<string, string>> {
  const hashes = deliveries.filter(({ externalId }) => externalId === null).map(({ identity }) => identity.current)
  if (hashes.length === 0) return new Map()
  const found = await db().conversationPrefix.findMany({ where: { hash: { in: hashes } } })
  return new Map(found.map(({ hash, conversationId }) => [hash, conversationId]))
}

/** Only those with something new, so that a deleted agent does not come back with history that is sent again. */
function createSpeakers(
  scope: Scope,
  agentIds: Map<string, string>,
  drafts: Draft[],
  source: Source,
  now: Date,
): Promise<string[]> {
  const speaking = new Set(drafts.flatMap(agentIdsOf))
  const sample = source.kind !== 'live' && source.sample
  const agents = [...agentIds].filter(([, id]) => speaking.has(id)).map(([name, id]) => ({ id, name, sample }))
  return ensureAgents(scope, agents, now)
}

function arrivalOf({ kind }: Source, settings: Settings, now: Date): Arrival {
  const { timeZone, maskSecrets } = settings
  return { now, timeZone, maskSecrets, origin: kind, closedThrough: kind === 'live' ? lastDueDay(now, settings) : null }
}

async function openBook(deliveries: Delivery[], arrival: Arrival): Promise<DraftBook> {
  const identities = deliveries.flatMap(({ identity }) => [identity.current, ...identity.prefixes])
  const lineages = deliveries.flatMap(({ lineage }) => lineage ?? [])
  return new DraftBook(await loadDrafts(identities, lineages), await findShorterCopies(deliveries), arrival)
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
    const hash = await workspaceHasher(scope)
    const agentIds = await agentIdsFor(scope, unique(incoming.flatMap(agentNamesIn)))
    const circumstances = { scope, agentIds, hash, now, storeReasoning: settings.storeReasoning }
    const deliveries = incoming.map((conversation) => deliveryOf(conversation, circumstances))

    const arrival = arrivalOf(source, settings, now)
    const book = await openBook(deliveries, arrival)
    const admitted = await admit(scope, deliveries, book, source.kind !== 'live' && source.restore)
    const filings = admitted.map((delivery) => delivery && { delivery, filed: book.file(delivery) })

    const createdAgentIds: string[] = []
    async function prepare(...drafts: Draft[]): Promise<void> {
      createdAgentIds.push(...(await createSpeakers(scope, agentIds, drafts, source, now)))
    }

    const changed = book.changed()
    await prepare(...changed)
    await saveDrafts(changed, source.kind === 'live' ? null : source.importId)
    if (source.kind !== 'live') {
      changed.push(
        ...(await refillGaps(
          filings.filter((each) => each !== null),
          { importId: source.importId, arrival, prepare },
        )),
      )
    }
    const results = filings.map((each) => each?.filed ?? null)
    return { results, grown: growthOf(changed, source.kind), createdAgentIds }
  })
}
