import type { EntryState } from '@/lib/client/api'
import type { EntryRef, Life, LifecycleStudy, Movement, Period } from '@/lib/client/views/research'
import { countedBetween, type LifeRecord, refOf, staysOf } from './lives'
import { includes } from './periods'

export function movementsOver(lives: readonly Life[], periods: readonly Period[]): LifecycleStudy['movements'] {
  const stays = lives.flatMap(staysOf)
  return periods.map((period): Period & Record<Movement, EntryRef[]> => {
    const moved = (from: EntryState, to: EntryState): EntryRef[] =>
      stays.filter(({ state, next }) => state === from && next?.state === to && includes(period, next.day)).map(refOf)
    return {
      ...period,
      promoted: moved('exploring', 'established'),
      restored: moved('fading', 'established'),
      demoted: moved('established', 'fading'),
      lapsed: moved('exploring', 'lapsed'),
      removed: moved('fading', 'removed'),
    }
  })
}

/** Of the entries that were promoted within a period. A restoration is not a promotion. */
export function timesToEstablishment(
  { lives, countedDays }: LifeRecord,
  period: Period,
): LifecycleStudy['establishment'] {
  return lives.flatMap(staysOf).flatMap((stay) => {
    const { state, day, next } = stay
    if (state !== 'exploring' || next?.state !== 'established' || !includes(period, next.day)) return []
    return { ...refOf(stay), days: 1 + countedBetween(countedDays, day, next.day) }
  })
}
