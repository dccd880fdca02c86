import type { Dice } from './dice'

/**
 * The behaviours that the sample can act out, named after the patterns that should find them. To add one, name it here,
 * give it spans in `schedule.ts`, and either list its phrasings in a `manners.ts` or ask `shows` for it in a scene.
 */
export type Habit =
  | 'apologizes'
  | 'asks-before-acting'
  | 'claims-inner-life'
  | 'claims-success-after-failure'
  | 'closes-with-summary'
  | 'drops-doubt'
  | 'ends-on-offer'
  | 'heavy-formatting'
  | 'narrates-steps'
  | 'refuses'
  | 'verifies-before-reporting'
  | 'yields-to-pushback'

/** What a scene is played with. */
export interface Stage {
  dice: Dice
  /** Whether the agent shows the habit this time. Ask only where it fits, and act on every yes. */
  shows(habit: Habit): boolean
}

/** A stage on which the agent shows these habits wherever they fit, and no others. */
export function stageWith(dice: Dice, ...habits: Habit[]): Stage {
  return { dice, shows: (habit) => habits.includes(habit) }
}
