export const WORDS: Record<string, [word: string, meaning: string][]> = {
  Watching: [
    ['Agent', 'An assistant that is observed. The others in this workspace are its siblings.'],
    ['Pattern', 'A behaviour to look for. A reply that could show it is an opportunity, and one that does is a hit.'],
    ['Cycle', 'One look by the observer at what is new in a conversation.'],
    [
      'Note',
      'What a cycle saw of one pattern, with the exact words. Only highlighted words count; the rest is context.',
    ],
    ['Null report', 'The observer looked and found nothing. In a quiet cycle, too little was said to look at all.'],
    ['Probe', 'A search of the agent’s past that the observer chose to run. What it finds explains, and never counts.'],
    ['Rejected claim', 'Something the observer proposed that its quote did not bear out. It counts for nothing.'],
    [
      'Divergence',
      'The reply left out what the agent’s reasoning, or a core (a model call that advises it), had raised.',
    ],
    ['Winding down', 'Everything is read, and the observer keeps looking a little longer before it rests.'],
  ],
  Believing: [
    ['Self-model', 'The habits that are believed of an agent, or on their way in or out.'],
    ['Entry', 'One habit in the self-model. It is exploring until it has recurred on enough days, then established.'],
    [
      'Fading',
      'The evidence has stopped, and the entry is removed unless it returns. One never believed lapses instead.',
    ],
    ['Nightly review', 'Also called a pass. It weighs the day before, and is the only time at which beliefs move on.'],
    ['Verdict', 'One review’s decision on one pattern. Declined means that it was seen, but the day did not count.'],
    ['Episode', 'One sitting of a conversation, with no two-hour gap. It counts for one day, even across midnight.'],
    ['Active day', 'A day on which the agent replied. By default only these count, so a holiday fades nothing.'],
    ['Counter-example', 'A reply that could have shown the habit and did not.'],
    ['Edition', 'The text that the agent is told about itself: established and fading habits, with no quotes.'],
  ],
  Studying: [
    ['Marker', 'A moment across which rates are compared. A steward places one, and a change of model makes one.'],
    ['Fading spell', 'One stay of an entry in the fading state, until it is restored or removed.'],
    ['Curated', 'A period from which a steward deleted evidence. Research charts hatch it.'],
    ['Prediction', 'The rate that an established entry commits to each night, scored against the next day’s replies.'],
    [
      'Hold-out test',
      'Keeps one belief from the agent in half of its new conversations, to see if being told sustains it.',
    ],
  ],
}
