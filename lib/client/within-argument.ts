import type { EvidenceView } from './api'

type Sentence = Pick<EvidenceView, 'before' | 'quote' | 'after'>

/** A tool call's arguments are JSON. Only the string that holds the quote helps a reader, not the syntax around it. */
export function withinArgument({ before, quote, after }: Sentence): Sentence {
  const delimiter = /(?<!\\)"/
  return { before: before.split(delimiter).at(-1) ?? '', quote, after: after.split(delimiter)[0] ?? '' }
}
