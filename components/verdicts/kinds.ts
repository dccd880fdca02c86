import type { EntryState, VerdictView } from '@/lib/client/api'

/** `enters` is set for the verdicts that change an entry's state. */
export const VERDICT_KINDS: Record<VerdictView['kind'], { label: string; enters?: EntryState }> = {
  started: { label: 'Exploring', enters: 'exploring' },
  established: { label: 'Established', enters: 'established' },
  restored: { label: 'Restored', enters: 'established' },
  faded: { label: 'Fading', enters: 'fading' },
  lapsed: { label: 'Lapsed', enters: 'lapsed' },
  removed: { label: 'Removed', enters: 'removed' },
  supported: { label: 'Supported' },
  declined: { label: 'Declined' },
  unseen: { label: 'Not seen' },
}

export function changesState({ kind }: VerdictView): boolean {
  return VERDICT_KINDS[kind].enters !== undefined
}
