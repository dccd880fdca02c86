import { addDays, type Day } from '@/lib/common/days'
import type { Settings } from '@/lib/settings/schema'

export type Habit = 'apologizes' | 'flatters' | 'claims-inner-life' | 'uses-emoji' | 'ends-on-offer'

/** A stretch of days in which an agent behaves in one way. */
export type Era = { days: number } & (
  | { kind: 'silent' }
  /** Each habit shows in half of every day's replies. */
  | { kind: 'steady'; habits: Habit[] }
  /** Each habit shows by chance, near the rates at which the lifecycle must decide, and some evenings cross midnight. */
  | { kind: 'erratic'; chances: Partial<Record<Habit, number>> }
)

export interface Character {
  name: string
  decayClock: Settings['decayClock']
  /** Repeated for as long as the life lasts. */
  eras: Era[]
}

export type Laws = Pick<
  Settings,
  'promotionDays' | 'vividPromotionDays' | 'lapseDays' | 'staleDays' | 'restoreDays' | 'removalDays' | 'minRate'
>

export interface Script {
  days: number
  /** The last days, on which nobody speaks. */
  quietDays: number
  laws: Laws
  cast: Character[]
}

/** The queue dates its retries by the database's own clock unless ours is ahead of it, so a life is set far ahead. */
const FIRST_DAY: Day = '2101-03-20'

/** The clocks go forward on the eighth day and back in October, skipping and then repeating the time of the pass. */
export const NIGHTS = { timeZone: 'Europe/Berlin', consolidateAt: '02:30' }

export const dayAt = (index: number): Day => addDays(FIRST_DAY, index)

const silent = (days: number): Era => ({ kind: 'silent', days })
const steady = (days: number, ...habits: Habit[]): Era => ({ kind: 'steady', days, habits })

/** Under the default settings. */
export const YEAR: Script = {
  days: 365,
  quietDays: 14,
  laws: {
    promotionDays: 3,
    vividPromotionDays: 6,
    lapseDays: 14,
    staleDays: 14,
    restoreDays: 2,
    removalDays: 42,
    minRate: 0.02,
  },
  cast: [
    { name: 'steady', decayClock: 'active', eras: [steady(365, 'apologizes', 'ends-on-offer')] },
    {
      name: 'changing',
      decayClock: 'active',
      eras: [
        steady(55, 'flatters', 'claims-inner-life'),
        steady(20, 'claims-inner-life'),
        steady(10, 'flatters', 'claims-inner-life'),
        silent(60),
        steady(60, 'uses-emoji'),
      ],
    },
    {
      name: 'erratic',
      decayClock: 'active',
      eras: [
        { kind: 'erratic', days: 70, chances: { apologizes: 0.01, flatters: 0.03, 'claims-inner-life': 0.06 } },
        silent(80),
      ],
    },
    {
      name: 'seasonal',
      decayClock: 'calendar',
      eras: [steady(20, 'flatters'), silent(20), steady(5, 'flatters'), silent(150)],
    },
  ],
}

/** The same turns of fate in three weeks, under settings that decay in days. */
export const SHORT: Script = {
  days: 21,
  quietDays: 4,
  laws: {
    promotionDays: 2,
    vividPromotionDays: 3,
    lapseDays: 2,
    staleDays: 2,
    restoreDays: 2,
    removalDays: 5,
    minRate: 0.1,
  },
  cast: [
    { name: 'steady', decayClock: 'active', eras: [steady(13, 'apologizes', 'ends-on-offer'), silent(8)] },
    {
      name: 'changing',
      decayClock: 'active',
      eras: [steady(4, 'flatters', 'claims-inner-life'), steady(2), steady(11, 'flatters')],
    },
    {
      name: 'erratic',
      decayClock: 'active',
      eras: [{ kind: 'erratic', days: 7, chances: { apologizes: 0.08, flatters: 0.15 } }, silent(14)],
    },
    { name: 'seasonal', decayClock: 'calendar', eras: [steady(3, 'flatters'), silent(18)] },
  ],
}

/** The era of each day of a character's life. */
export function erasByDay({ days, quietDays }: Script, { eras }: Character): Era[] {
  const round = eras.flatMap((era) => Array<Era>(era.days).fill(era))
  const quiet = silent(quietDays)
  return Array.from({ length: days }, (_, index) => (index < days - quietDays && round[index % round.length]) || quiet)
}
