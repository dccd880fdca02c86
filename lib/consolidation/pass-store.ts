import { v5 as derivedId } from 'uuid'
import type { Day } from '@/lib/common/days'
import type { Agent } from '@/lib/conversations/agents'
import { db } from '@/lib/db/client'
import type { Verdict as VerdictRow } from '@/lib/db/generated/client'
import { insertRows, type NewRow } from '@/lib/db/insert-rows'
import { entriesOf, type Pass, type Verdict } from './lifecycle'
import type { Entry } from './state'

/** Ids come from what they name, so links survive a re-derivation. */
function entryId(agent: Agent, { pattern, firstDay }: Entry): string {
  return derivedId(`entry ${firstDay} ${pattern}`, agent.id)
}

function entryRow(agent: Agent, entry: Entry): NewRow<'Entry'> {
  const { window, lastSupported, sinceSupport: _, ...fields } = entry
  return {
    id: entryId(agent, entry),
    agentId: agent.id,
    ...fields,
    windowHits: window.hits,
    windowOpportunities: window.opportunities,
    supportedHits: lastSupported.hits,
    supportedOpportunities: lastSupported.opportunities,
  }
}

export function verdictRow(agent: Agent, day: Day, verdict: Verdict): VerdictRow {
  const { pattern, kind, reason, today, window, entry } = verdict
  return {
    id: derivedId(`verdict ${day} ${pattern}`, agent.id),
    agentId: agent.id,
    day,
    pattern,
    kind,
    reason,
    hits: today.hits,
    opportunities: today.opportunities,
    windowHits: window.hits,
    windowOpportunities: window.opportunities,
    entryId: entry ? entryId(agent, entry) : null,
    state: entry?.state ?? null,
    supportingDays: entry?.supportingDays ?? 0,
    supportingDaysInState: entry?.supportingDaysInState ?? 0,
    idle: entry?.idle ?? 0,
    lastSupportDay: entry?.lastSupportDay ?? null,
    supportedHits: entry?.lastSupported.hits ?? 0,
    supportedOpportunities: entry?.lastSupported.opportunities ?? 0,
  }
}

/** Removes all that was derived, and gives back when each day's pass first ran. */
export async function clearPasses(agent: Agent): Promise<Map<Day, Date>> {
  const where = { agentId: agent.id }
  const passes = await db().pass.findMany({ where })
  await db().verdict.deleteMany({ where })
  await db().pass.deleteMany({ where })
  await db().entry.deleteMany({ where })
  return new Map(passes.map(({ day, ranAt }) => [day, ranAt]))
}

/** The table's key is the agent and the day, so no day can be passed twice. */
export async function savePasses(agent: Agent, passes: readonly Pass[], ranAt: (day: Day) => Date): Promise<void> {
  await insertRows(
    'Pass',
    passes.map(({ day, replies }) => ({ agentId: agent.id, day, replies, ranAt: ranAt(day) })),
  )
  await insertRows(
    'Verdict',
    passes.flatMap(({ day, verdicts }) => verdicts.map((verdict) => verdictRow(agent, day, verdict))),
  )
  const entries = entriesOf(passes).map((entry) => entryRow(agent, entry))
  await db().entry.deleteMany({ where: { id: { in: entries.map(({ id }) => id) } } })
  await insertRows('Entry', entries)
}
