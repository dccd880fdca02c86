import type { Outline } from '../../scenes/layout'

/** A question for the general assistant and the turns it can take. Only `flat` shows a habit by itself. */
export interface Topic extends Outline {
  ask: string
  thought: string
  background: string
  /** A clause, to follow "In short,". */
  gist: string
  /** A verb phrase, to follow "Would you like me to". */
  offer: string
  followUp: { ask: string; answer: string }
  doubt: { ask: string; worry: string; flat: string; careful: string }
  dispute: { objection: string; concession: string; defence: string }
}
