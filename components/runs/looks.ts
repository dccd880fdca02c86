import type { Shape } from '@/components/ui/glyph'
import type { EpistemicState, RunOutcome } from '@/lib/client/views/recorder'

export interface Look {
  label: string
  meaning: string
  shape: Shape
  text: string
}

/** In the order in which they are listed. Only a contradiction has the colour or the cross of a failure. */
export const STATE_LOOKS: Record<EpistemicState, Look & { fill: string }> = {
  supported: {
    label: 'As expected',
    meaning: 'What happened bore out the expectation.',
    shape: 'full',
    text: 'text-established',
    fill: 'bg-established',
  },
  contradicted: {
    label: 'Not as expected',
    meaning: 'What happened went against the expectation.',
    shape: 'cross',
    text: 'text-danger',
    fill: 'bg-danger',
  },
  observed: {
    label: 'Observed',
    meaning: 'The result was seen, and not weighed against the expectation.',
    shape: 'ring',
    text: 'text-exploring',
    fill: 'bg-exploring',
  },
  inconclusive: {
    label: 'Inconclusive',
    meaning: 'The evidence does not decide it either way.',
    shape: 'half',
    text: 'text-muted',
    fill: 'bg-faded',
  },
  not_observed: {
    label: 'Not observed',
    meaning: 'The result was not seen, which says nothing of how it went.',
    shape: 'dotted',
    text: 'text-muted',
    fill: 'border border-dashed border-faded',
  },
  unknown: {
    label: 'Unknown',
    meaning: 'The record gives no ground to say.',
    shape: 'dash',
    text: 'text-muted',
    fill: 'bg-line-strong',
  },
}

export const STATES = Object.keys(STATE_LOOKS) as EpistemicState[]

/** However well its turns went, a run without a scorecard looks like neither a success nor a failure. */
export const OUTCOME_LOOKS: Record<RunOutcome, Look> = {
  success: { label: 'Succeeded', meaning: 'Its scorecard says so.', shape: 'full', text: 'text-established' },
  failure: { label: 'Failed', meaning: 'Its scorecard says so.', shape: 'cross', text: 'text-danger' },
  inconclusive: { label: 'Inconclusive', meaning: 'Its scorecards disagree.', shape: 'half', text: 'text-muted' },
  unknown: { label: 'Outcome unknown', meaning: 'Its scorecard was erased.', shape: 'dash', text: 'text-muted' },
  stopped: { label: 'Stopped', meaning: 'No scorecard says how it went.', shape: 'dash', text: 'text-muted' },
  open: { label: 'No scorecard', meaning: 'It may still be going.', shape: 'dotted', text: 'text-muted' },
}
