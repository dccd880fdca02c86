import type { EntryState } from '@/lib/client/api'
import type { CoherencePoint, EntryRef, Life, OppositeSpell, Period } from '@/lib/client/views/research'
import { isBelieved, type LifeRecord, refOf, stateOn } from './lives'
import { clipped, includes } from './periods'

/** From one day to the next hardly anything moves, so each day is set against the one a week of counted days before. */
const LAG_DAYS = 7

/** Each period is judged on its last counted day. One without any, or too early to look back from, is empty. */
export function coherenceOver({ lives, countedDays }: LifeRecord, periods: readonly Period[]): CoherencePoint[] {
  return periods.map((period) => {
    const place = countedDays.findLastIndex((day) => includes(period, day))
    const [before, after] = [countedDays[place - LAG_DAYS], countedDays[place]]
    if (!before || !after) return { ...period, kept: [], lost: [], left: [], stayed: [] }

    const were = (state: EntryState, { still }: { still: boolean }): EntryRef[] =>
      lives.filter((life) => stateOn(life, before) === state && (stateOn(life, after) === state) === still).map(refOf)
    return {
      ...period,
      kept: were('established', { still: true }),
      lost: were('established', { still: false }),
      left: were('exploring', { still: false }),
      stayed: were('exploring', { still: true }),
    }
  })
}

/** An entry is believed without a break from its promotion until the day before its removal. */
function bothBelieved(pair: Life[], countedDays: readonly string[], within: Period): OppositeSpell[] {
  const days = countedDays.filter((day) => pair.every((life) => isBelieved(stateOn(life, day))))
  const [from, to] = [days[0], days.at(-1)]
  if (!from || !to) return []
  const open = to === countedDays.at(-1)
  return clipped([{ from, to }], within).map((period) => ({ ...period, entries: pair.map(refOf), open }))
}

/** The stretches in which the agent was told of both a habit and its opposite. */
export function oppositesBelieved(
  { lives, countedDays }: LifeRecord,
  oppositeOf: (pattern: string) => string | undefined,
  within: Period,
): OppositeSpell[] {
  return lives.flatMap((life, place) =>
    lives
      .slice(place + 1)
      .filter((other) => other.pattern === oppositeOf(life.pattern))
      .flatMap((other) => bothBelieved([life, other], countedDays, within)),
  )
}
