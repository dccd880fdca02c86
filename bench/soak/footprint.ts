import type { Day } from '@/lib/common/days'
import { db } from '@/lib/db/client'
import { countJobs } from './queue'
import { type Character, erasByDay, type Script } from './script'

/** What an idle agent, or a store in which all are idle, had cost by one morning. */
export interface Footprint {
  subject: string
  /** The day's index, so that a break in a run of idle days shows. */
  index: number
  day: Day
  jobs: number
  rows: number
  /** The worker's. Taken only when every agent is idle. */
  heapBytes: number | null
  /** Starts of a worker and outages so far. After each, every agent is looked over. */
  recoveries: number
}

export const EVERYONE = 'the whole store'

/** Whether, on the morning of this day, nothing remains to be done about anything that the agent has said. */
export function isIdle(script: Script, character: Character, index: number): boolean {
  const lastSpoke = erasByDay(script, character).findLastIndex((era, each) => each < index && era.kind !== 'silent')
  // On the calendar clock, silence is counted until the last entry has gone.
  const owedDays = character.decayClock === 'calendar' ? script.laws.removalDays : 0
  return lastSpoke >= 0 && index > lastSpoke + owedDays + 1
}

/** Tables are found in the catalogue, so that one added later is counted too. */
async function countRows(agentId: string | null): Promise<number> {
  const tables = await db().$queryRaw<{ name: string }[]>`
    SELECT oid::regclass::text AS name FROM pg_class
    WHERE relkind = 'r' AND relnamespace::regnamespace::text IN ('public', 'graphile_worker')
      AND (${agentId}::text IS NULL OR oid IN (SELECT attrelid FROM pg_attribute WHERE attname = 'agentId'))`
  const [filter, values] = agentId === null ? ['', []] : ['WHERE "agentId"::text = $1', [agentId]]
  const counts = tables.map(({ name }) => `(SELECT count(*) FROM ${name} ${filter})`)
  const [row] = await db().$queryRawUnsafe<{ total: number }[]>(
    `SELECT (${counts.join(' + ')})::int AS total`,
    ...values,
  )
  return row?.total ?? 0
}

export async function measure(subject: string): Promise<Pick<Footprint, 'subject' | 'jobs' | 'rows'>> {
  const agent = subject === EVERYONE ? null : await db().agent.findFirstOrThrow({ where: { name: subject } })
  return { subject, jobs: await countJobs(agent?.id ?? null), rows: await countRows(agent?.id ?? null) }
}
