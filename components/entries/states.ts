import type { Shape } from '@/components/ui/glyph'
import type { EntryState } from '@/lib/client/api'

interface StateLook {
  label: string
  shape: Shape
  text: string
  /** For bars and lines, which need less contrast than words. */
  colour: string
}

export const STATES: Record<EntryState, StateLook> = {
  established: { label: 'Established', shape: 'full', text: 'text-established', colour: 'var(--color-established)' },
  exploring: { label: 'Exploring', shape: 'ring', text: 'text-exploring', colour: 'var(--color-exploring)' },
  fading: { label: 'Fading', shape: 'half', text: 'text-fading', colour: 'var(--color-fading-soft)' },
  lapsed: { label: 'Lapsed', shape: 'dash', text: 'text-muted', colour: 'var(--color-faded)' },
  removed: { label: 'Removed', shape: 'cross', text: 'text-muted', colour: 'var(--color-faded)' },
}

export function meaningOf(state: EntryState, agent: string): string {
  return {
    established: 'seen on enough separate days to be believed',
    exploring: `noticed, not yet believed, never told to ${agent}`,
    fading: 'the evidence has stopped',
    lapsed: 'did not recur enough to be believed',
    removed: 'once believed, until the evidence stayed away',
  }[state]
}

export function isLive(state: EntryState): boolean {
  return state !== 'lapsed' && state !== 'removed'
}
