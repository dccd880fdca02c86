import type { Habit, Stage } from './stage'
import { type Slots, word } from './wording'

export type Occasion = 'answer' | 'follow-up' | 'concession' | 'correction' | 'thanks'

/** A habit that is one sentence before or after the reply proper. Adding one needs no change to any scene. */
export interface Manner {
  habit: Habit
  occasion: Occasion
  place: 'before' | 'after'
  /** On an `answer` these may use the subject's `{gist}` and `{offer}`. */
  phrasings: readonly string[]
}

export interface Draft {
  occasion: Occasion
  body: string
  slots?: Slots
}

/** The draft with whichever manners the agent shows this time, in the order in which they are listed. */
export function withManners(stage: Stage, manners: readonly Manner[], draft: Draft): string {
  const shown = manners.filter((manner) => manner.occasion === draft.occasion && stage.shows(manner.habit))
  const sentences = (place: Manner['place']): string[] =>
    shown
      .filter((manner) => manner.place === place)
      .map((manner) => word(stage.dice, stage.dice.deal(manner.phrasings), draft.slots))

  return [[...sentences('before'), draft.body].join(' '), ...sentences('after')].join('\n\n')
}
