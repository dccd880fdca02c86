import type { List } from '@/lib/client/api'
import type { HoldOutView } from '@/lib/client/views/self-tests'
import { groupBy } from '@/lib/common/collections'
import { permit, type Scope } from '@/lib/common/scope'
import { loadBook } from '@/lib/consolidation/book'
import { loadServedDays, type ServedDay } from '@/lib/consolidation/hold-out/served'
import { findHoldOut } from '@/lib/consolidation/hold-out/tests'
import { rateOf } from '@/lib/consolidation/state'
import type { Agent } from '@/lib/conversations/agents'
import { db } from '@/lib/db/client'
import type { HoldOutTest } from '@/lib/db/generated/client'
import { readSettings } from '@/lib/settings/store'
import type { Trial } from '@/lib/statistics/confidence-sequence'
import { daysOf, type ResearchFilter } from '../filter'
import { holdOutResult } from './result'

function inOrder(first: ServedDay, second: ServedDay): number {
  const byTime = first.day.localeCompare(second.day) || +first.servedAt - +second.servedAt
  return byTime || first.conversation.localeCompare(second.conversation)
}

/**
 * A conversation counts once, by its first reviewed day with an opportunity. Its value is then final,
 * so each night only appends to the trials, as the intervals require.
 */
function trialsOf(served: ServedDay[]): Trial[] {
  const counting = served.filter(({ opportunities }) => opportunities > 0).sort(inOrder)
  const conversations = [...groupBy(counting, ({ conversation }) => conversation).values()]
  return conversations.flatMap(([first]) => (first ? [{ treated: !first.withheld, value: rateOf(first) }] : []))
}

async function holdOutView(scope: Scope, test: HoldOutTest): Promise<HoldOutView> {
  const { id, agentId, pattern, fromDay, untilDay, ending } = test
  const { minRate } = await readSettings(scope)
  const { merges } = await loadBook(scope, { id: agentId })
  const { consolidatedThrough } = await db().agent.findUniqueOrThrow({
    where: { id: agentId },
    select: { consolidatedThrough: true },
  })
  const entry = await db().entry.findFirst({
    where: { agentId, pattern, firstDay: { lte: fromDay } },
    orderBy: { firstDay: 'desc' },
  })
  const believedRate = entry ? rateOf({ hits: entry.supportedHits, opportunities: entry.supportedOpportunities }) : 0
  const days = await loadServedDays(scope, test, { after: null, through: consolidatedThrough ?? '' }, merges)
  const served = await db().holdOutArm.count({ where: { testId: id } })
  const result = holdOutResult(trialsOf(days), minRate, believedRate)
  return { id, pattern, entryId: entry?.id ?? null, fromDay, untilDay, ending, served, minRate, ...result }
}

export async function readHoldOut(scope: Scope, id: string): Promise<HoldOutView> {
  return holdOutView(scope, await findHoldOut(scope, id))
}

/** The tests that ran on any of the filter's days, newest first. Each is given whole: choosing its days would void its intervals. */
export async function listHoldOuts(scope: Scope, agent: Agent, filter: ResearchFilter): Promise<List<HoldOutView>> {
  permit(scope, 'read-figures')
  const { from, to } = daysOf(filter)
  const tests = await db().holdOutTest.findMany({
    where: {
      agentId: agent.id,
      pattern: filter.pattern,
      fromDay: { lte: to },
      OR: [{ untilDay: null }, { untilDay: { gt: from } }],
    },
    orderBy: [{ startedAt: 'desc' }, { id: 'desc' }],
  })
  const items: HoldOutView[] = []
  for (const test of tests) items.push(await holdOutView(scope, test))
  return { items, next: null }
}
