import type { EntryState } from '@/lib/client/api'
import type { EntryRef, Life, Period } from '@/lib/client/views/research'
import type { Day } from '@/lib/common/days'

/** An agent's entries, and the counted days by which their lives are measured. */
export interface LifeRecord {
  lives: Life[]
  countedDays: Day[]
}

/** A stretch of an entry's life in one state. */
export interface Stay extends EntryRef {
  state: EntryState
  day: Day
  /** The change that ended it. Null while it lasts. */
  next: Life['history'][number] | null
}

export function refOf({ id, pattern }: EntryRef): EntryRef {
  return { id, pattern }
}

export function staysOf(life: Life): Stay[] {
  return life.history.map((change, index) => ({ ...refOf(life), ...change, next: life.history[index + 1] ?? null }))
}

/** Its state after that day's pass. Null before it began. */
export function stateOn({ history }: Life, day: Day): EntryState | null {
  return history.findLast((change) => change.day <= day)?.state ?? null
}

/** The states that an edition tells the agent of. */
export function isBelieved(state: EntryState | null): boolean {
  return state === 'established' || state === 'fading'
}

export function hasEnded(state: EntryState | null): boolean {
  return state === 'lapsed' || state === 'removed'
}

/** The lives that reach into a period. */
export function livesIn(lives: readonly Life[], { from, to }: Period): Life[] {
  return lives.filter((life) => {
    return stateOn(life, to) !== null && !life.history.some(({ day, state }) => hasEnded(state) && day < from)
  })
}

/** The counted days after one day, through another. */
export function countedBetween(countedDays: readonly Day[], after: Day, through: Day): number {
  return countedDays.filter((day) => day > after && day <= through).length
}
