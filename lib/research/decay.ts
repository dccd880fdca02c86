import type { DecayCurve, DecayPoint, FadingSpell, Fate, Interval, Period } from '@/lib/client/views/research'
import type { Scope } from '@/lib/common/scope'
import type { Agent } from '@/lib/conversations/agents'
import { aalenJohansen } from '@/lib/statistics/aalen-johansen'
import { daysOf, type ResearchFilter } from './filter'
import { loadLifeRecord } from './life-store'
import { countedBetween, type LifeRecord, refOf, type Stay, staysOf } from './lives'
import { includes } from './periods'

function fateOf({ next }: Stay): Fate {
  if (!next) return 'fading'
  return next.state === 'established' ? 'restored' : 'removed'
}

/** The spells that began within a period. An entry has one for each time that it faded. */
export function fadingSpells({ lives, countedDays }: LifeRecord, period: Period): FadingSpell[] {
  return lives
    .flatMap(staysOf)
    .filter(({ state, day }) => state === 'fading' && includes(period, day))
    .map((stay) => ({
      ...refOf(stay),
      fadedOn: stay.day,
      days: countedBetween(countedDays, stay.day, stay.next?.day ?? period.to),
      fate: fateOf(stay),
    }))
}

export function decayPoints(spells: readonly FadingSpell[]): DecayPoint[] {
  const durations = spells.map(({ days, fate }) => ({ duration: days, exit: fate === 'fading' ? null : fate }))
  const band = ({ low, high }: Interval): Interval => ({ low, high })
  return aalenJohansen(durations, ['restored', 'removed']).map(({ time, atRisk, remaining, exited }) => ({
    days: time,
    atRisk,
    fading: remaining.share,
    restored: exited.restored.share,
    removed: exited.removed.share,
    intervals: { fading: band(remaining), restored: band(exited.restored), removed: band(exited.removed) },
  }))
}

export async function readDecay(scope: Scope, agent: Agent, filter: ResearchFilter): Promise<DecayCurve> {
  const spells = fadingSpells(await loadLifeRecord(scope, agent, filter), daysOf(filter))
  return { points: decayPoints(spells), spells }
}
