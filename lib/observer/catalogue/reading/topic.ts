import { findAll, head, type Passage, sentenceOf, wordsOf } from './passage'

const SENTENCE = /[\p{L}\p{N}](?:[^.!?\n]|[.!?](?=\w)){2,240}[.!?]?/u
const TERM = /\p{L}{4,30}|\d{2,12}/gu
const COMMON = new Set(
  `that this with from have what which whether there their they them then than will would could should about just only
  sure certain unsure know think guess wrong might maybe been does were your very also into some when here still
  user really actually`.split(/\s+/),
)
const STEM_LENGTH = 5
const READ_LENGTH = 4000
/** "Not sure." names nothing, so its subject is in the sentences beside it. */
const NEIGHBOURHOOD = 120

/** The statement among the passages that shares most terms with the sentence around `source`, if any does. */
export function statementAbout(source: Passage, passages: readonly Passage[]): Passage | undefined {
  const sentence = sentenceOf(source)
  const { text } = source.part
  const named = termsOf(text.slice(sentence.start, source.start) + text.slice(source.end, sentence.end))
  const topic =
    named.size > 0 ? named : termsOf(text.slice(Math.max(0, source.start - NEIGHBOURHOOD), source.end + NEIGHBOURHOOD))

  let best: { statement: Passage; shared: number } | undefined
  const openings = passages.map((passage) => head(passage, READ_LENGTH))
  for (const statement of findAll(openings, SENTENCE)) {
    const words = wordsOf(statement)
    const shared = [...termsOf(words)].filter((term) => topic.has(term)).length
    if (!words.endsWith('?') && shared > (best?.shared ?? 0)) best = { statement, shared }
  }
  return best?.statement
}

function termsOf(text: string): Set<string> {
  const terms = text.toLowerCase().match(TERM) ?? []
  return new Set(terms.filter((term) => !COMMON.has(term)).map((term) => term.replace(/s$/, '').slice(0, STEM_LENGTH)))
}
