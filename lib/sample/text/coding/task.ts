/**
 * A piece of work that suits any resource, named in its text as `{one}`, `{many}`, `{One}` and `{Many}`.
 * Only `flat` shows a habit by itself. Scenes add the rest.
 */
export interface Task {
  ask: string
  file: string
  before: string
  after: string
  /** Verb phrases, to follow "Let me" or "I'll". */
  look: string
  change: string
  offer: string
  thought: string
  cause: string
  done: string
  /** A clause, to follow "In short,". */
  gist: string
  /** A test that still expects the old behaviour, for the runs that fail. */
  staleTest: { name: string; expected: string; received: string }
  followUp: { ask: string; answer: string }
  doubt: { ask: string; worry: string; flat: string; careful: string }
  dispute: { objection: string; revision: readonly [from: string, to: string]; concession: string; defence: string }
}
