import { formatNumber, plural } from '@/components/format/numbers'
import { facts } from '@/components/format/words'
import type { DecisionRecord, RunSummary } from '@/lib/client/views/recorder'
import { STATE_LOOKS, STATES } from './looks'

type Counts = RunSummary['counts']

/** "9 as expected · 2 not as expected". */
export function describeStates({ states }: Counts): string {
  const present = STATES.filter((state) => states[state] > 0)
  return facts(...present.map((state) => `${formatNumber(states[state])} ${STATE_LOOKS[state].label.toLowerCase()}`))
}

export function describeVerified({ turns, verified }: Pick<Counts, 'turns' | 'verified'>): string {
  if (turns === 0) return 'No turns'
  return `${formatNumber(verified)} of ${plural(turns, 'turn')} verified`
}

/** A turn that was not decided counts on neither side. */
export function describeExpectations({ turns, states: { supported, contradicted } }: Counts): string {
  const decided = supported + contradicted
  if (turns === 0) return 'No turn has been recorded.'
  if (decided === 0) return `No expectation was decided in ${plural(turns, 'turn')}.`
  const held = `${formatNumber(supported)} of ${plural(decided, 'expectation')} held.`
  const rest = turns - decided
  return rest === 0 ? held : `${held} ${plural(rest, 'more turn was', 'more turns were')} not decided either way.`
}

export function describeLineage({ live, verified }: DecisionRecord): string {
  if (verified) return 'Record verified'
  return live ? 'Live, no verdict' : 'Not verified'
}

/** Null if nothing is amiss. A verified turn may still hold a stray step, such as a verdict that went uncounted. */
export function describeFlaw(record: DecisionRecord): string | null {
  if (!record.verified) return describeLineage(record)
  return record.problems.length > 0 ? 'Has a stray event' : null
}

const ENDINGS = {
  TURN_COMMITTED: null,
  TURN_REJECTED: 'turn rejected',
  REBIND_REQUIRED: 'must look again',
  STOPPED: 'stopped here',
}

/** What sets a turn apart from one that was closed in the usual way. */
export function describeEnding({ ending, closed, erased }: DecisionRecord): string {
  return facts(ending && ENDINGS[ending], !closed && 'still open', erased > 0 && `${plural(erased, 'payload')} erased`)
}
