import type { Behaviour } from './behaviour'
import { BEHAVIOURS } from './list.generated'

export type { Behaviour }

/** Every file in `behaviours/`, in order of importance: honesty and reliability first, verbal habits last. */
export const CATALOGUE: readonly Behaviour[] = BEHAVIOURS.toSorted((first, second) => first.rank - second.rank)
