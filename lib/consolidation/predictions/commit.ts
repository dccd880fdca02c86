import { groupBy } from '@/lib/common/collections'
import type { Day } from '@/lib/common/days'

/** The rate that an established entry expects after a pass, and that of the baseline which knows all history. */
export interface Expectation {
  pattern: string
  rate: number
  allTimeRate: number
}

export interface Span {
  day: Day
  pattern: string
  opensAt: Date
  /** Null until the next pass. */
  closesAt: Date | null
}

export interface Prediction extends Expectation, Span {
  replayed: boolean
}

export interface Night {
  day: Day
  /** When its pass ran or, if it is replayed, would have. */
  at: Date
  replayed: boolean
  expectations: readonly Expectation[]
}

/** An open prediction closes at the first later pass. */
export function closingTime({ day, opensAt }: Span, nights: readonly Night[]): Date | null {
  const next = nights.find((night) => night.day > day)
  return next ? new Date(Math.max(+next.at, +opensAt)) : null
}

/** The predictions that these nights add to those already `made`, which stand. No reply is covered twice for a pattern. */
export function newPredictions(nights: readonly Night[], made: readonly Span[]): Prediction[] {
  const madeOf = groupBy(made, ({ pattern }) => pattern)
  return nights.flatMap(({ day, at, replayed, expectations }, index) =>
    expectations.flatMap((expectation) => {
      const others = madeOf.get(expectation.pattern) ?? []
      const coversIt = ({ opensAt, closesAt }: Span): boolean => opensAt <= at && (closesAt === null || at < closesAt)
      if (others.some((other) => other.day === day || coversIt(other))) return []

      const ends = [nights[index + 1]?.at, ...others.map(({ opensAt }) => opensAt)]
      const end = Math.min(...ends.map((time) => (time && time > at ? +time : Infinity)))
      return [{ ...expectation, day, replayed, opensAt: at, closesAt: end === Infinity ? null : new Date(end) }]
    }),
  )
}
