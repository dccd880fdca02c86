import { permit, type Scope } from '@/lib/common/scope'
import { agentIdsFor } from '@/lib/conversations/agents'
import { type Hasher, identityOf } from '@/lib/conversations/identity'
import { findTombstones } from '@/lib/conversations/tombstones'
import { announce } from '@/lib/db/changes'
import { db } from '@/lib/db/client'
import { traceClue } from '@/lib/importers/otlp/clues'
import type { Step } from '@/lib/importers/otlp/step'
import { isProvisional } from '@/lib/importers/otlp/threader'
import type { Trace } from '@/lib/importers/otlp/trace'
import { loadLinks, type StoredLink } from './link-store'

async function adopt(scope: Scope, link: StoredLink, trace: Trace, hash: Hasher): Promise<void> {
  const { conversationId: externalId, spans } = trace
  const agent = link.agent ?? trace.agentOf(spans.find(({ outline }) => outline.captured) ?? (spans[0] as Step))
  const agentId = (await agentIdsFor(scope, [agent])).get(agent) as string
  const identity = identityOf(agentId, externalId, [], hash).current
  if ((await db().conversation.count({ where: { identity } })) > 0) return
  if ((await findTombstones(scope, [identity])).size > 0) return

  if (link.agent === null) {
    // It was deleted before its id came, and must not come back under that id.
    await db().tombstone.create({ data: { workspaceId: scope.workspaceId, hash: identity } })
    return
  }
  await db().conversation.update({ where: { id: link.conversationId }, data: { externalId, identity } })
  await announce(scope, { topic: 'conversations', agentId })
}

/** Gives a conversation that was filed without an id the one that its trace has since brought, if no other has it. */
export async function adoptLateIds(scope: Scope, traces: readonly Trace[], hash: Hasher): Promise<void> {
  permit(scope, 'record')
  const named = traces.filter(({ conversationId }) => conversationId !== null)
  const byClue = new Map(named.map((trace) => [traceClue(hash, trace.id, null), trace]))
  for (const link of await loadLinks(scope, [...byClue.keys()])) {
    const trace = byClue.get(link.hash)
    if (trace && (link.externalId === null || isProvisional(link.externalId))) await adopt(scope, link, trace, hash)
  }
}
