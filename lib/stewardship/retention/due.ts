// Which text has passed the retention period, and which of that must first be observed.
import type { Expiring } from '@/lib/client/api'
import type { Day } from '@/lib/common/days'
import { permit, type Scope } from '@/lib/common/scope'
import { type Agent, agentsOf } from '@/lib/conversations/agents'
import { db } from '@/lib/db/client'
import { Prisma } from '@/lib/db/generated/client'
import { nextPhraseDay } from '@/lib/observer/discovery/review-store'
import { isObservingAgain } from '@/lib/observer/observe-again'
import { isStillObserving } from '@/lib/observer/watch-store'
import { lastDueDay } from '@/lib/settings/nights'
import type { Settings } from '@/lib/settings/schema'
import { countOldPayloads } from './payloads'
import { lastExpiredDay } from './period'

const TURNS_PER_BATCH = 500
const PARTS_PER_BATCH = 5000

export interface DueTurn {
  id: string
  conversationId: string
}

function oldTurns({ workspaceId }: Scope, through: Day): Prisma.Sql {
  return Prisma.sql`"Turn" turn
    JOIN "Conversation" conversation ON conversation.id = turn."conversationId"
    JOIN "Agent" owner ON owner.id = conversation."agentId"
    WHERE NOT turn.expired AND turn.day <= ${through} AND owner."workspaceId" = ${workspaceId}::uuid`
}

/** Stock phrases are found across conversations and days, so all of an agent's text waits until that has caught up. */
async function isBehind(scope: Scope, agent: Agent, dueThrough: Day): Promise<boolean> {
  const phraseDay = await nextPhraseDay(scope, agent)
  if (phraseDay !== null && phraseDay <= dueThrough) return true
  return (await isObservingAgain(scope, agent)) || isStillObserving(scope, agent, dueThrough)
}

async function awaitsObserver(scope: Scope, settings: Settings, now: Date): Promise<Prisma.Sql> {
  const behind: string[] = []
  for (const agent of await agentsOf(scope)) {
    if (await isBehind(scope, agent, lastDueDay(now, settings))) behind.push(agent.id)
  }
  // A prompt is read with its reply, which may have come after midnight.
  return Prisma.sql`EXISTS (
    SELECT FROM "Watch" watch WHERE watch."conversationId" = turn."conversationId" AND (
      watch."agentId" = ANY(${behind}::uuid[]) OR watch."importId" IS NOT NULL OR watch.requested
      OR watch."openDay" <= to_char(turn.day::date + 1, 'YYYY-MM-DD')))`
}

/** The oldest turns that may expire now, as many as one short transaction can take. */
export async function nextDueTurns(scope: Scope, settings: Settings, now: Date): Promise<DueTurn[]> {
  permit(scope, 'steward')
  const through = lastExpiredDay(now, settings)
  if (through === null) return []
  const turns = await db().$queryRaw<(DueTurn & { parts: number })[]>`
    SELECT due.*, (SELECT count(*)::int FROM "Part" WHERE "turnId" = due.id) AS parts FROM (
      SELECT turn.id, turn."conversationId" FROM ${oldTurns(scope, through)}
        AND NOT ${await awaitsObserver(scope, settings, now)}
      ORDER BY turn.day LIMIT ${TURNS_PER_BATCH}::int
    ) AS due`
  let total = 0
  return turns.filter(({ parts }, index) => {
    total += parts
    return index === 0 || total <= PARTS_PER_BATCH
  })
}

/** What these settings would erase now. Null if they keep text for ever. */
export async function countExpiring(scope: Scope, settings: Settings, now: Date): Promise<Expiring | null> {
  permit(scope, 'steward')
  const through = lastExpiredDay(now, settings)
  if (through === null) return null
  const [counts] = await db().$queryRaw<Omit<Expiring, 'through' | 'payloads'>[]>`
    SELECT count(*)::int AS turns, count(DISTINCT turn."conversationId")::int AS conversations,
      count(*) FILTER (WHERE ${await awaitsObserver(scope, settings, now)})::int AS waiting
    FROM ${oldTurns(scope, through)}`
  const payloads = await countOldPayloads(scope, settings, now)
  return { through, turns: 0, conversations: 0, waiting: 0, ...counts, payloads }
}
