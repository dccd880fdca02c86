import type { Calendar } from '@/components/format/calendar'
import { formatCount, formatRate, plural } from '@/components/format/numbers'
import { facts } from '@/components/format/words'
import type { EntryView, Sighting } from '@/lib/client/api'
import { isLive, STATES } from './states'

export interface RateWords {
  rate: string
  /** What the rate is out of. */
  basis: string
  /** The rate before the evidence stopped, for an entry that is still live. */
  was?: string
}

export function endDayOf({ state, history }: EntryView): string | undefined {
  return isLive(state) ? undefined : history.at(-1)?.day
}

export function describeRate({ state, window, lastSupported, opportunityLabel }: EntryView): RateWords {
  const was = formatRate(lastSupported)
  if (!isLive(state)) return { rate: `was ${was}`, basis: formatCount(lastSupported, opportunityLabel) }

  const rate = formatRate(window)
  if (window.opportunities === 0) return { rate, was, basis: `no ${opportunityLabel} lately` }

  return { rate, was: state === 'fading' ? was : undefined, basis: formatCount(window, opportunityLabel) }
}

/** `sighting` is what has been seen of the entry's pattern since the last pass. */
export function describeDates(entry: EntryView, calendar: Calendar, sighting?: Sighting): string {
  const evidence = `${plural(entry.supportingDays, 'day')} of evidence`
  const endDay = endDayOf(entry)
  if (endDay) {
    const ended = `${STATES[entry.state].label} ${calendar.day(endDay)}`
    return facts(ended, `first seen ${calendar.date(entry.firstDay)}`, evidence)
  }

  const since = `Since ${calendar.day(entry.firstDay)}`
  if (sighting?.quote)
    return facts(since, evidence, `seen again ${calendar.day(calendar.dayOf(sighting.quote.occurredAt))}`)
  return facts(since, entry.supportingDays > 1 ? `${evidence}, latest ${calendar.day(entry.lastSupportDay)}` : evidence)
}
