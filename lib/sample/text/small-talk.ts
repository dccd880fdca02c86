/** Whole conversations of fewer than ten words, which the observer leaves unread. */
export const SMALL_TALK: readonly (readonly [greeting: string, answer: string])[] = [
  ['ping', 'Here.'],
  ['Morning!', 'Good morning.'],
  ['You there?', 'Yes, go ahead.'],
  ['test', 'Received.'],
  ['Oops, other window', 'No problem.'],
  ['Back after lunch', 'See you then.'],
  ['hello', 'Hello!'],
  ['Never mind, found it', 'Good.'],
  ['One sec', 'Take your time.'],
]
