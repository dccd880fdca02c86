import { VERDICT_KINDS } from '@/components/verdicts/kinds'
import type { VerdictView } from '@/lib/client/api'

/** Declines come first, because they are the routine verdicts that a reader may want to question. */
const ROUTINE = ['declined', 'supported', 'unseen'] as const

export function routineOf(verdicts: VerdictView[]): VerdictView[] {
  return ROUTINE.flatMap((kind) => verdicts.filter((verdict) => verdict.kind === kind))
}

/** "1 declined, 4 supported, 2 not seen". */
export function describeRoutine(verdicts: VerdictView[]): string {
  return ROUTINE.flatMap((kind) => {
    const count = verdicts.filter((verdict) => verdict.kind === kind).length
    return count > 0 ? `${count} ${VERDICT_KINDS[kind].label.toLowerCase()}` : []
  }).join(', ')
}
