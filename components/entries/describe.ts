import type { Calendar } from '@/components/format/calendar'
import { formatCount, formatRate, plural } from '@/components/format/numbers'
import { facts } from '@/components/format/words'
import type { EntryView } from '@/lib/client/api'
import { isLive, STATES } from './states'

export interface RateWords {
  rate: string
  /** What the rate is out of. */
  basis: string
}

export function endDayOf({ state, history }: EntryView): string | undefined {
  return isLive(state) ? undefined : history.at(-1)?.day
}

export function describeRate({ state, window, lastSupported, opportunityLabel }: EntryView): RateWords {
  const was = formatRate(lastSupported)
  if (!isLive(state)) return { rate: `was ${was}`, basis: formatCount(lastSupported, opportunityLabel) }

  const rate = formatRate(window)
  if (window.opportunities === 0) return { rate, basis: `no ${opportunityLabel} lately; was ${was}` }

  const count = formatCount(window, opportunityLabel)
  return { rate, basis: state === 'fading' ? `${count} lately; was ${was}` : count }
}

/** An entry's dates and what comes next. `seenSince` says that it has shown again since the last pass. */
export function describeDates(entry: EntryView, calendar: Calendar, seenSince: boolean): string {
  const evidence = `${plural(entry.supportingDays, 'day')} of evidence`
  const endDay = endDayOf(entry)
  if (endDay) {
    const ended = `${STATES[entry.state].label} ${calendar.day(endDay)}`
    return facts(ended, `first seen ${calendar.date(entry.firstDay)}`, evidence)
  }

  // The last supporting day is not always the last hit: a hit can be too rare to count.
  const last = seenSince ? 'seen again since the last review' : `last evidence ${calendar.day(entry.lastSupportDay)}`
  const repeatsFirstDay = entry.firstDay === entry.lastSupportDay && !seenSince
  return facts(`Since ${calendar.day(entry.firstDay)}`, evidence, !repeatsFirstDay && last)
}
