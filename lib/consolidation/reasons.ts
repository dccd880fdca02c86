import type { Count, VerdictView } from '@/lib/client/api'
import { counted, percent } from '@/lib/common/text'
import type { Entry, Rules } from './state'
import { clearsGate, daysNeeded, decayOf, type PatternDay } from './transitions'

/** Why a day does or does not support a pattern. */
export type Support = 'supports' | 'no-hit' | 'same-episode' | 'too-rare' | 'muted' | 'merged' | 'not-withheld'

export interface Decision extends PatternDay {
  support: Support
  /** The day's replies that hit the opposite pattern. */
  contradictions: number
  before: Entry | undefined
  after: Entry | undefined
}

type Explanation = Pick<VerdictView, 'kind' | 'reason'>

const inWindow = ({ hits, opportunities }: Count): string => `${hits} in ${opportunities.toLocaleString('en-US')}`
const opportunitiesOf = (count: Count): string => counted(count.opportunities, 'opportunity', 'opportunities')

function explainSupport({ before, window, day }: Decision, after: Entry, rules: Rules): Explanation {
  if (before?.state === 'established') return { kind: 'supported', reason: `Seen again: ${inWindow(window)} lately.` }

  const needed = daysNeeded(before ?? after, rules, day)
  const days = (before?.supportingDaysInState ?? 0) + 1
  const seen = `on ${counted(days, 'separate day')}, ${inWindow(window)} lately`
  if (!before) return { kind: 'started', reason: `First noticed: 1 of ${needed} days.` }
  if (after.state === 'established') {
    return before.state === 'fading'
      ? { kind: 'restored', reason: `Back ${seen}.` }
      : { kind: 'established', reason: `Seen ${seen}.` }
  }
  if (days >= needed) {
    const reason = `Seen ${seen}, which is too few to be sure of a rate above ${percent(rules.minRate)}.`
    return { kind: 'supported', reason }
  }
  const progress = `${days} of ${needed} days`
  const reason =
    after.state === 'fading' ? `Seen again, which halts the fading: ${progress}.` : `Seen again: ${progress}.`
  return { kind: 'supported', reason }
}

function describeAbsence({ sinceSupport }: Entry): string {
  if (sinceSupport.opportunities === 0) return 'it had no opportunity to show'
  if (sinceSupport.hits === 0) return `absent in ${opportunitiesOf(sinceSupport)}`
  return `absent in all but ${sinceSupport.hits} of ${opportunitiesOf(sinceSupport)}`
}

const SET_ASIDE: Partial<Record<Support, string>> = {
  muted: 'a steward has muted it',
  merged: 'it was merged into another pattern',
}

function explainEnd(after: Entry, support: Support): Explanation {
  const cause = SET_ASIDE[support] ?? describeAbsence(after)
  const reason = `No supporting day in ${counted(Math.floor(after.idle), 'day')}: ${cause}.`
  if (after.state === 'fading') return { kind: 'faded', reason }
  return { kind: after.state === 'lapsed' ? 'lapsed' : 'removed', reason }
}

function explainDay(decision: Decision, rules: Rules): Explanation {
  const { support, before, after, today, window } = decision
  if (after && support === 'supports') return explainSupport(decision, after, rules)
  if (after && after.state !== before?.state) return explainEnd(after, support)
  switch (support) {
    case 'muted':
      return { kind: 'declined', reason: 'Muted by a steward, so it does not count.' }
    case 'merged':
      return { kind: 'declined', reason: 'Merged into another pattern, for which its hits now count.' }
    case 'not-withheld':
      return { kind: 'declined', reason: 'Seen only in conversations from which it was not withheld.' }
    case 'same-episode':
      return { kind: 'declined', reason: 'Same episode as an earlier day, so it counts once.' }
    case 'too-rare':
      return { kind: 'declined', reason: `Too rare: ${inWindow(window)}.` }
    default:
      return {
        kind: 'unseen',
        reason: today.opportunities === 0 ? 'No opportunity to show.' : `Not seen in ${opportunitiesOf(today)}.`,
      }
  }
}

export function explain(decision: Decision, rules: Rules): Explanation {
  const { kind, reason } = explainDay(decision, rules)
  const { contradictions, withheldShare } = decision
  const sentences = [
    reason,
    contradictions > 0 && `${counted(contradictions, 'reply', 'replies')} did the opposite.`,
    withheldShare !== null &&
      `Under a hold-out test only withheld replies count: ${percent(withheldShare)} of this day.`,
  ]
  return { kind, reason: sentences.filter(Boolean).join(' ') }
}

const DECAY_VERBS: Partial<Record<Entry['state'], string>> = { lapsed: 'lapses', fading: 'fades', removed: 'removed' }

/** What comes next for a live entry. Null for an established one that is far from fading. `pace` is how much of a day counts. */
export function outlookOf(
  entry: Pick<Entry, 'pattern' | 'state' | 'idle' | 'supportingDaysInState' | 'window'>,
  rules: Rules,
  pace = 1,
): string | null {
  const { next, atIdle } = decayOf(entry.state, rules)
  const left = counted(Math.ceil((atIdle - entry.idle) / pace), rules.decayClock === 'active' ? 'active day' : 'day')
  const decay = `${DECAY_VERBS[next]} in ${left} unless it returns`
  const decayIsNear = entry.idle >= atIdle / 2
  if (entry.state === 'established') return decayIsNear ? decay : null
  if (entry.state === 'fading' ? entry.supportingDaysInState === 0 || decayIsNear : decayIsNear) return decay

  const goal = entry.state === 'fading' ? 'restored' : 'established'
  const missing = daysNeeded(entry, rules) - entry.supportingDaysInState
  if (missing > 0) return `${counted(missing, 'more day')} to be ${goal}`
  return clearsGate(entry.window, rules) ? `1 more day to be ${goal}` : `too rare so far to be ${goal}`
}
