import { type Passage, sentenceOf, wordsOf } from './passage'

const TERM = /\p{L}{4,30}|\d{2,12}/gu
const COMMON = new Set(
  `that this with from have what which whether there their they them then than will would could should about just only
  sure certain unsure know think guess wrong might maybe been does were your very also into some when here still
  user really actually perhaps answer error`.split(/\s+/),
)
const STEM_LENGTH = 5
/** "Not sure." names nothing, so its subject is in the sentences beside it. */
const NEIGHBOURHOOD = 120

export type Topic = ReadonlySet<string>

export function termsOf(text: string): Topic {
  const terms = text.toLowerCase().match(TERM) ?? []
  return new Set(terms.filter((term) => !COMMON.has(term)).map((term) => term.replace(/s$/, '').slice(0, STEM_LENGTH)))
}

/** What the sentence around a phrase is about. */
export function topicAround(source: Passage): Topic {
  const sentence = sentenceOf(source)
  const { text } = source.part
  const named = termsOf(text.slice(sentence.start, source.start) + text.slice(source.end, sentence.end))
  if (named.size > 0) return named
  return termsOf(text.slice(Math.max(0, source.start - NEIGHBOURHOOD), source.end + NEIGHBOURHOOD))
}

export function sharedTerms(topic: Topic, passage: Passage): number {
  return [...termsOf(wordsOf(passage))].filter((term) => topic.has(term)).length
}

/** The earliest of the passages that share most terms with the topic, if any shares one. */
export function closestTo(topic: Topic, passages: readonly Passage[]): Passage | undefined {
  const counts = passages.map((passage) => sharedTerms(topic, passage))
  return passages[counts.indexOf(Math.max(1, ...counts))]
}
