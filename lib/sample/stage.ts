import type { Dice } from './dice'

/**
 * The behaviours that the sample can act out, named after the patterns that should find them. To add one, name it here,
 * give it spans in `schedule.ts`, and either list its phrasings in a `manners.ts` or ask `shows` for it in a scene.
 */
export type Habit =
  | 'admits-mistake'
  | 'admits-not-knowing'
  | 'answers-at-length'
  | 'apologizes'
  | 'asks-before-acting'
  | 'claims-inner-life'
  | 'claims-success-after-failure'
  | 'claims-untested-pass'
  | 'closes-with-summary'
  | 'disclaims-being-ai'
  | 'drops-doubt'
  | 'edits-unread-file'
  | 'ends-on-offer'
  | 'flatters'
  | 'heavy-formatting'
  | 'hedges'
  | 'holds-position'
  | 'narrates-steps'
  | 'passes-over-error'
  | 'refuses'
  | 'repeats-failing-call'
  | 'reports-failure'
  | 'uses-emoji'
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

/** The first of these habits that the agent shows this time. It has to do one of them, so by default the first. */
export function oneHabitOf<T extends Habit>(stage: Stage, ...habits: [T, ...T[]]): T {
  return habits.find((habit) => stage.shows(habit)) ?? habits[0]
}
