import { v4 as randomId } from 'uuid'
import { unique } from '@/lib/common/collections'
import { permit, type Scope } from '@/lib/common/scope'
import { db } from '@/lib/db/client'
import { Thread } from '@/lib/importers/otlp/thread'
import type { Link, Threader } from '@/lib/importers/otlp/threader'

/** Many conversations can open alike. Those that nothing has gone on from, and the latest, are the ones to go on with. */
const LINKS_PER_HASH = 50

export interface StoredLink extends Omit<Link, 'thread'> {
  conversationId: string
  /** Null if the conversation was deleted. */
  agent: string | null
  externalId: string | null
}

/** The hashes are under the workspace's key, and so lead to no other workspace. */
export async function loadLinks(scope: Scope, hashes: string[]): Promise<StoredLink[]> {
  permit(scope, 'record')
  if (hashes.length === 0) return []
  return db().$queryRaw<StoredLink[]>`
    SELECT link.*, agent.name AS agent, conversation."externalId"
    FROM unnest(${unique(hashes)}::text[]) AS wanted (hash)
    CROSS JOIN LATERAL (
      SELECT * FROM "TraceLink" WHERE hash = wanted.hash
      ORDER BY said AND cited, "conversationId" DESC LIMIT ${LINKS_PER_HASH}::int
    ) AS link
    LEFT JOIN "Conversation" AS conversation ON conversation.id = link."conversationId"
    LEFT JOIN "Agent" AS agent ON agent.id = conversation."agentId"
    ORDER BY link."conversationId"`
}

/** Gives the threader these links. Returns the id of the conversation that each of their threads stands for. */
export function recallLinks(threader: Threader, links: readonly StoredLink[]): Map<Thread, string> {
  const threads = new Map<string, Thread>()
  for (const { hash, said, cited, conversationId, agent, externalId } of links) {
    const living = agent !== null && externalId !== null && threader.threadNamed(agent, externalId)
    const thread = living || (threads.get(conversationId) ?? Thread.deleted())
    threads.set(conversationId, thread)
    threader.recall({ hash, thread, said, cited })
  }
  return new Map([...threads].map(([id, thread]) => [thread, id]))
}

/** A thread with no conversation was kept out by a tombstone. Its links lead nowhere, which keeps out its retries. */
export async function saveLinks(scope: Scope, links: Iterable<Link>, ids: Map<Thread, string>): Promise<void> {
  permit(scope, 'record')
  const rows = [...links].map(({ thread, ...link }) => {
    if (!ids.has(thread)) ids.set(thread, randomId())
    return { ...link, conversationId: ids.get(thread) }
  })
  if (rows.length === 0) return
  // A renamed agent answers to two names, so two threads can stand for one conversation.
  await db().$executeRaw`
    INSERT INTO "TraceLink" AS link (hash, "conversationId", said, cited)
    SELECT hash, "conversationId", bool_or(said), bool_or(cited)
    FROM json_populate_recordset(NULL::"TraceLink", ${JSON.stringify(rows)}::text::json) GROUP BY 1, 2
    ON CONFLICT (hash, "conversationId") DO UPDATE
    SET said = link.said OR excluded.said, cited = link.cited OR excluded.cited`
}
