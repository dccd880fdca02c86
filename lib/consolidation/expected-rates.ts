import { permit, type Scope } from '@/lib/common/scope'
import type { Agent } from '@/lib/conversations/agents'
import { db } from '@/lib/db/client'
import { daysBeyond } from '@/lib/evidence/summaries/days'
import type { ExpectedRates } from '@/lib/observer/absence'
import type { ExpectedDay } from '@/lib/observer/replay-absences'
import { rateOf } from './state'

// An entry's rate is that of its last supporting day. Its current window already includes the misses being judged.

export async function expectedRates(scope: Scope, agent: Agent): Promise<ExpectedRates> {
  permit(scope, 'read')
  const entries = await db().entry.findMany({
    where: { agentId: agent.id, state: { in: ['exploring', 'established', 'fading'] } },
  })
  return new Map(
    entries.map(({ pattern, supportedHits: hits, supportedOpportunities: opportunities }) => {
      return [pattern, rateOf({ hits, opportunities })]
    }),
  )
}

/** For each day with readings, in order, the rates that the passes before it had left. */
export async function expectedRatesByDay(scope: Scope, agent: Agent): Promise<ExpectedDay[]> {
  permit(scope, 'read')
  const days = await daysBeyond(scope, agent, '', 'on', null)
  const changes = await db().verdict.findMany({
    where: { agentId: agent.id, kind: { notIn: ['declined', 'unseen', 'faded'] } },
    select: { day: true, pattern: true, idle: true, windowHits: true, windowOpportunities: true },
    orderBy: { day: 'desc' },
  })

  const rates = new Map<string, number>()
  return days.map(({ day, replies }) => {
    for (let change = changes.at(-1); change && change.day < day; change = changes.at(-1)) {
      const { pattern, idle, windowHits: hits, windowOpportunities: opportunities } = change
      if (idle === 0) rates.set(pattern, rateOf({ hits, opportunities }))
      else rates.delete(pattern)
      changes.pop()
    }
    return { day, replies, rates: new Map(rates) }
  })
}
