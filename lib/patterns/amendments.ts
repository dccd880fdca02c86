import type { Day } from '@/lib/common/days'

/** From `fromDay`, a hit of `pattern` counts for `into`. */
export interface Merge {
  pattern: string
  into: string
  fromDay: Day
}

/** A dated fact: a model's proposal that code accepted. None names a state, and none clears the vivid flag. */
export type Amendment =
  | ({ kind: 'merge' } & Merge)
  | { kind: 'reword'; pattern: string; statement: string; fromDay: Day }
  | { kind: 'vivid'; pattern: string; fromDay: Day }

/** Begins the key of a pattern that the model observer named. Each such pattern belongs to one agent. */
export const MODEL_NAMED = 'seen-'
