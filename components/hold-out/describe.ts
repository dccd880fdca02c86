import type { Calendar } from '@/components/format/calendar'
import { plural } from '@/components/format/numbers'
import { formatInterval, formatShare } from '@/components/research/format'
import type { HoldOutOutcome, HoldOutView } from '@/lib/client/views/self-tests'

export const OUTCOMES: Record<HoldOutOutcome, string> = {
  holds: 'Holds without being told',
  sustained: 'Sustained by being told',
  reduced: 'Reduced by being told',
  'not-enough-data': 'Not enough data',
}

const ENDINGS: Record<NonNullable<HoldOutView['ending']>, string> = {
  stopped: 'stopped by a steward',
  unbelieved: 'ended when the belief left the edition',
  unused: 'ended because no new conversation was being served',
}

export function countedIn({ told, withheld }: HoldOutView): number {
  return told.conversations + withheld.conversations
}

function describeShortfall({ ending, moreNeeded, served }: HoldOutView): string {
  if (ending) return 'It ended before it could tell.'
  const need =
    moreNeeded === null
      ? 'At the rates seen so far, more conversations are unlikely to settle it.'
      : `About ${plural(moreNeeded, 'more conversation')} with a chance to show the habit should settle it.`
  return served === 0 ? `No conversation has been served under this test yet. ${need}` : need
}

export function describeOutcome(test: HoldOutView): string {
  const { outcome, withheld, difference, minRate } = test
  const untold = `Untold, its rate is ${formatInterval(withheld)}`
  switch (outcome) {
    case 'holds':
      return `${untold}, above the ${formatShare(minRate)} that makes a habit.${difference.low > 0 ? ' Being told makes it more frequent still.' : ''}`
    case 'sustained':
      return `It shows more when the agent is told of it. ${untold}, which may be no habit at all.`
    case 'reduced':
      return `It shows less when the agent is told of it. ${untold}.`
    case 'not-enough-data':
      return describeShortfall(test)
  }
}

export function describeRun({ fromDay, untilDay, ending }: HoldOutView, calendar: Calendar): string {
  if (!ending || !untilDay) return `Running since ${calendar.date(fromDay)}`
  return `From ${calendar.date(fromDay)} until ${calendar.date(untilDay)}, ${ENDINGS[ending]}`
}
