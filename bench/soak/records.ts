// What a life leaves in the store, read straight from its tables.
import { db } from '@/lib/db/client'
import type { Edition, Entry, Pass, Reading, Verdict } from '@/lib/db/generated/client'
import type { Character } from './script'

export interface ReadReply extends Pick<Reading, 'day' | 'episode' | 'opportunities' | 'hits'> {
  /** The sender's id for the conversation. */
  conversation: string
  text: string
}

export interface AgentRecord extends Pick<Character, 'name' | 'decayClock'> {
  id: string
  readings: ReadReply[]
  passes: Pass[]
  verdicts: Verdict[]
  entries: Entry[]
  editions: Edition[]
  /** Notes of a hit that quote none of the agent's own words exactly. */
  unfoundedNotes: number
}

function readingsOf(agentId: string): Promise<ReadReply[]> {
  return db().$queryRaw`
    SELECT reading.day, episode, opportunities, hits, "externalId" AS conversation,
      (SELECT string_agg(text, '' ORDER BY position) FROM "Part" WHERE "turnId" = turn.id) AS text
    FROM "Reading" reading JOIN "Turn" turn ON turn.id = "turnId" JOIN "Conversation" talk ON talk.id = "conversationId"
    WHERE reading."agentId" = ${agentId}::uuid`
}

async function countUnfoundedNotes(agentId: string): Promise<number> {
  const notes = await db().$queryRaw<{ id: string; start: number; end: number; quote: string; text: string | null }[]>`
    SELECT note.id, start, "end", quote, part.text FROM "Note" note
      LEFT JOIN "Evidence" evidence ON evidence."noteId" = note.id AND evidence.role = 'self'
      LEFT JOIN ("Part" part JOIN "Turn" turn ON turn.id = part."turnId" AND turn."agentId" = ${agentId}::uuid)
        ON part.id = evidence."partId"
    WHERE note."agentId" = ${agentId}::uuid AND stance <> 'absent'`
  const unfounded = notes.filter(({ text, start, end, quote }) => text === null || text.slice(start, end) !== quote)
  return new Set(unfounded.map(({ id }) => id)).size
}

export async function countFailures(): Promise<number> {
  const { _sum } = await db().tally.aggregate({ where: { kind: 'failure' }, _sum: { count: true } })
  return _sum.count ?? 0
}

export async function recordOf({ name, decayClock }: Character): Promise<AgentRecord> {
  const { id } = await db().agent.findFirstOrThrow({ where: { name } })
  const where = { agentId: id }
  return {
    id,
    name,
    decayClock,
    readings: await readingsOf(id),
    passes: await db().pass.findMany({ where, orderBy: { day: 'asc' } }),
    verdicts: await db().verdict.findMany({ where, orderBy: [{ day: 'asc' }, { pattern: 'asc' }] }),
    entries: await db().entry.findMany({ where, orderBy: [{ firstDay: 'asc' }, { pattern: 'asc' }] }),
    editions: await db().edition.findMany({ where, orderBy: { number: 'asc' } }),
    unfoundedNotes: await countUnfoundedNotes(id),
  }
}
