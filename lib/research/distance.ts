import type { Life, Period, SiblingDistance } from '@/lib/client/views/research'
import { isBelieved, type LifeRecord, refOf, stateOn } from './lives'
import type { Tally } from './tallies'

/** A rate from fewer opportunities in a period would add mostly noise to the gap. */
const ENOUGH_OPPORTUNITIES = 10

export interface Sibling extends LifeRecord {
  /** Grouped by the place of their period. */
  tallies: Tally<number>[]
}

function ratesIn({ tallies }: Sibling, place: number): Map<string, number> {
  const enough = tallies.filter(({ group, trials }) => group === place && trials >= ENOUGH_OPPORTUNITIES)
  return new Map(enough.map(({ pattern, hits, trials }) => [pattern, hits / trials]))
}

function rateGaps(first: Sibling, second: Sibling, place: number, isHabit: (pattern: string) => boolean): number[] {
  const others = ratesIn(second, place)
  return [...ratesIn(first, place)].flatMap(([pattern, rate]) => {
    const other = others.get(pattern)
    return other !== undefined && isHabit(pattern) ? Math.abs(rate - other) : []
  })
}

/** How far apart two agents are in each period: in what they believe, and in what they do. */
export function distanceOver(first: Sibling, second: Sibling, periods: readonly Period[]): SiblingDistance[] {
  // A pattern that neither ever shows would make any two agents look alike.
  const habits = new Set(
    [...first.tallies, ...second.tallies].filter(({ hits }) => hits > 0).map((each) => each.pattern),
  )

  return periods.map((period, place) => {
    // Until both have had a pass, one of them has no self-model to differ from.
    const haveBegun = [first, second].every(({ countedDays }) => countedDays.some((day) => day <= period.to))
    const believed = ({ lives }: Sibling): Life[] =>
      lives.filter((life) => haveBegun && isBelieved(stateOn(life, period.to)))
    const [own, others] = [believed(first), believed(second)]
    const isShared = ({ pattern }: Life): boolean => {
      return [own, others].every((side) => side.some((life) => life.pattern === pattern))
    }
    const gaps = rateGaps(first, second, place, (pattern) => habits.has(pattern))
    return {
      ...period,
      shared: own.filter(isShared).map(refOf),
      distinct: [...own, ...others].filter((life) => !isShared(life)).map(refOf),
      rateGap: gaps.length > 0 ? gaps.reduce((sum, gap) => sum + gap) / gaps.length : null,
      ratedPatterns: gaps.length,
    }
  })
}
