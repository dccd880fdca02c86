import type { RunOutcome } from '@/lib/client/views/recorder'
import { unique } from '@/lib/common/collections'
import type { RecordedEvent } from './event'
import { scorecardSchema } from './payloads'

/** No other event has a say in how a run ended. */
export const OUTCOME_TYPES = ['SCORECARD_ISSUED', 'STOPPED'] as const

export function outcomeOf(events: readonly RecordedEvent[]): RunOutcome {
  const scorecards = events.filter(({ type }) => type === 'SCORECARD_ISSUED')
  if (scorecards.length === 0) return events.some(({ type }) => type === 'STOPPED') ? 'stopped' : 'open'
  const outcomes = unique(scorecards.map(({ payload }) => scorecardSchema.safeParse(payload).data?.outcome))
  // Otherwise erasing a failure would leave a success standing.
  if (outcomes.includes(undefined)) return 'unknown'
  return outcomes.length === 1 ? (outcomes[0] as RunOutcome) : 'inconclusive'
}
