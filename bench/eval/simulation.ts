import { addDays } from '@/lib/common/days'
import { entriesOf, fold } from '@/lib/consolidation/lifecycle'
import { type Entry, type Rules, UNBORN } from '@/lib/consolidation/state'
import type { DayTally } from '@/lib/evidence/reading'
import type { Dice } from '@/lib/sample/dice'
import { DEFAULT_SETTINGS } from '@/lib/settings/schema'

export const HABIT_RATE = 0.1
export const FALSE_ALARM_RATE = 0.005
export const REMOVAL_BOUND_DAYS = 56
const YEAR = 365
const HABIT_DAYS = 90

const RULES: Rules = { ...DEFAULT_SETTINGS, isVivid: () => false }
const DAYS = Array.from({ length: YEAR }, (_, index) => addDays('2026-01-01', index))

/** A year of the real lifecycle. Every reply is an opportunity, and each day is an episode of its own. */
function liveYear(dice: Dice, replies: number, rateOn: (day: number) => number): Entry[] {
  const tallies = DAYS.map((day, index): DayTally => {
    const rate = rateOn(index + 1)
    let hits = 0
    for (let reply = 0; reply < replies; reply++) hits += Number(dice.chance(rate))
    const tally = { hits, opportunities: replies, episodes: hits > 0 ? [day] : [] }
    return { day, replies, patterns: new Map([['habit', tally]]) }
  })
  return entriesOf(fold(UNBORN, { after: null, through: DAYS[YEAR - 1] ?? '', tallies }, RULES).passes)
}

/** The day of the year, from 1, on which one of the entries first reached a state. Infinity if none did. */
function firstDayIn(state: Entry['state'], entries: readonly Entry[]): number {
  const change = entries.flatMap(({ history }) => history).find((each) => each.state === state)
  return change ? DAYS.indexOf(change.day) + 1 : Infinity
}

export function daysToEstablish(dice: Dice, replies: number): number {
  const entries = liveYear(dice, replies, () => HABIT_RATE)
  return firstDayIn('established', entries)
}

export function falseAlarmsEstablish(dice: Dice, replies: number): boolean {
  const entries = liveYear(dice, replies, () => FALSE_ALARM_RATE)
  return firstDayIn('established', entries) < Infinity
}

/** Days from the habit's fall to its removal. A year in which it was not believed at the fall is run again. */
export function daysToRemove(dice: Dice, replies: number): number {
  for (;;) {
    const entries = liveYear(dice, replies, (day) => (day <= HABIT_DAYS ? HABIT_RATE : FALSE_ALARM_RATE))
    const believed = entries.find(
      (entry) => firstDayIn('established', [entry]) <= HABIT_DAYS && firstDayIn('removed', [entry]) > HABIT_DAYS,
    )
    if (believed) return firstDayIn('removed', [believed]) - HABIT_DAYS
  }
}

/** The least value that this share of the values does not exceed. */
export function quantile(values: readonly number[], share: number): number {
  return values.toSorted((first, second) => first - second)[Math.ceil(share * values.length) - 1] ?? Number.NaN
}
