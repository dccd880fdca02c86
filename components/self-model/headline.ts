import type { Calendar } from '@/components/format/calendar'
import { plural } from '@/components/format/numbers'
import { listOf } from '@/components/format/words'
import type { AgentSummary, EntryState, EntryView } from '@/lib/client/api'

const LONG_SILENCE_DAYS = 7

const CHANGES: [EntryState, one: string, many: string][] = [
  ['established', 'was established', 'were established'],
  ['exploring', 'was first noticed', 'were first noticed'],
  ['fading', 'began to fade', 'began to fade'],
  ['removed', 'was removed', 'were removed'],
  ['lapsed', 'lapsed', 'lapsed'],
]

export function describeBasis({ replies, days }: AgentSummary): string | null {
  if (replies === 0) return null
  return `From ${plural(replies, 'reply', 'replies')} ${days === 1 ? 'on one day' : `over ${plural(days, 'day')}`}.`
}

/** What the pass that reviewed `day` changed, or null if it changed nothing. */
export function describeNight(entries: Pick<EntryView, 'history'>[], day: string, when = 'Last night'): string | null {
  const changes = entries.flatMap(({ history }) => history).filter((change) => change.day === day)
  const clauses: string[] = []
  for (const [state, one, many] of CHANGES) {
    const count = changes.filter((change) => change.state === state).length
    if (count === 0) continue
    const noun = clauses.length > 0 ? '' : count === 1 ? ' habit' : ' habits'
    clauses.push(count === 1 ? `one${noun} ${one}` : `${count}${noun} ${many}`)
  }
  return clauses.length > 0 ? `${when} ${listOf(clauses)}.` : null
}

export function describeSilence({ lastDay }: AgentSummary, calendar: Calendar): string | null {
  if (lastDay === null || calendar.daysSince(lastDay) < LONG_SILENCE_DAYS) return null
  return `Last observed ${calendar.date(lastDay)}, ${calendar.ago(lastDay)}.`
}
