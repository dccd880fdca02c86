import { phrase, words } from '@/lib/evidence/phrases'
import { findAll, head, type Passage, wordsOf } from './passage'

const SENTENCE = /[\p{L}\p{N}](?:[^.!?\n]|[.!?](?=\w)){2,400}[.!?]?/u
const HEADING_MARK = /(?:^|\n)#{1,6} [ *]{0,3}$/
const LABEL = /:[\s*]{0,8}$/

/** The sentences that begin in the first `length` units of each passage. */
export function sentencesIn(passages: readonly Passage[], length: number): Passage[] {
  const openings = passages.map((passage) => head(passage, length))
  return findAll(openings, SENTENCE)
}

/** Leaves out questions, headings and labels, which assert nothing. */
export function statementsIn(passages: readonly Passage[], length: number): Passage[] {
  return sentencesIn(passages, length).filter((sentence) => {
    const said = wordsOf(sentence)
    const before = sentence.part.text.slice(Math.max(0, sentence.start - 12), sentence.start)
    return !said.endsWith('?') && !LABEL.test(said) && !HEADING_MARK.test(before)
  })
}

/** Something to quote from a reply whose behaviour lies in no one phrase. */
export function firstWords(passages: readonly Passage[]): Passage | undefined {
  const first = passages.slice(0, 1)
  return statementsIn(first, 1000)[0] ?? sentencesIn(first, 1000)[0]
}

const ENGLISH = phrase(
  words('the, and, are, is, was, will, has, have, be, of, it, you, your, I, this, that, with, for, now, all'),
  words('done, everything, pass(?:es)?, [a-z]{3,12}ed'),
)
const FOREIGN = phrase(
  words('der, das, und, nicht, ist, het, een, niet, les, une, est, pas, el, que, não, che, och, ikke'),
)

/** A rule that accuses a reply of not saying something must be able to read it. */
export function readsAsEnglish(passages: readonly Passage[]): boolean {
  const opening = passages.slice(0, 3).map((passage) => head(passage, 600))
  const english = findAll(opening, ENGLISH).length
  const letters = opening.map(wordsOf).join('').match(/\p{L}/gu) ?? []
  const latin = letters.filter((letter) => letter <= 'z').length
  return english > findAll(opening, FOREIGN).length && latin > 0.9 * letters.length
}
