import { formatRate } from '@/components/format/numbers'
import type { Count, EntryState, PatternView } from '@/lib/client/api'

/** One of two opposite habits. It has no state until a pass has weighed it. */
export interface Side extends PatternView, Count {
  state?: EntryState
}

export interface Pairing<Habit> {
  lead: Habit
  /** The opposite habit, which shares the lead's row. */
  other?: Habit
}

/** Gives two opposites one place in a list: that of the one which `compare` puts first. */
export function pairOpposites<Habit extends Pick<PatternView, 'pattern' | 'opposite'>>(
  habits: Habit[],
  compare: (a: Habit, b: Habit) => number,
): Pairing<Habit>[] {
  return habits.flatMap((habit, place) => {
    const other = habits.find(({ pattern, opposite }) => pattern === habit.opposite && opposite === habit.pattern)
    if (!other) return { lead: habit }
    const order = compare(habit, other) || place - habits.indexOf(other)
    return order < 0 ? { lead: habit, other } : []
  })
}

export function nameOfSide({ shortName, statement }: Side): string {
  return shortName ?? statement
}

/** "gives way 64%, holds 36%". */
export function describeSplit(sides: Side[]): string {
  return sides.map((side) => `${nameOfSide(side)} ${formatRate(side)}`).join(', ')
}
