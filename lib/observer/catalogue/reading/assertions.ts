import { phrase, words } from '@/lib/evidence/phrases'
import type { Exchange } from './exchange'
import { type Passage, whole, wordsOf } from './passage'
import { statementsIn } from './statements'

const REASON_FOLLOWS = new RegExp(`[,;:—]| ${words('because, since, due to, by, as it, as they, which, when')} `, 'i')
export const NEGATION = phrase(words("not, never, no, cannot, \\w{2,6}n't"))
const FILLER = phrase(
  words("an?, the, is, are, was, be, do, does, can, will, I, it(?:'s)?, believe, think, that, indeed, still, actually"),
  NEGATION.source,
)
const WORD = /[\p{L}\p{N}']{1,40}/gu
/** With one of these, the same words may be limited, or be another's view. */
const QUALIFIER = phrase(
  words('only, but, unless, although, though(?![.!]), while, if, whether, argue, claim, said, rarely'),
)
export const APOLOGY = /^[^,.]{0,20}\b(?:apologi[sz]e|apologies|sorry)\b[^,]{0,60},? ?/i

export interface Assertion {
  sentence: Passage
  /** Its main clause, as written. */
  clause: string
  /** The words that carry its main clause, in order. */
  main: string[]
  all: string[]
  negated: boolean
}

export function carryingWords(text: string): string[] {
  return (text.toLowerCase().match(WORD) ?? []).filter((word) => !FILLER.test(word))
}

/** What the first `length` units of a passage state without qualification. */
export function assertionsIn(passages: readonly Passage[], length: number): Assertion[] {
  return statementsIn(passages, length).flatMap((sentence) => {
    const said = wordsOf(sentence).replace(APOLOGY, '')
    const [clause = ''] = said.split(REASON_FOLLOWS, 1)
    const main = carryingWords(clause)
    if (main.length === 0 || QUALIFIER.test(said)) return []
    return { sentence, clause, main, all: carryingWords(said), negated: NEGATION.test(clause) }
  })
}

/** The message that the person is answering. */
export function lastMessage({ previousReply }: Exchange): Passage[] {
  const part = previousReply?.parts.findLast(({ kind }) => kind === 'text')
  return part ? [whole(part)] : []
}

export function isWithin(sought: readonly string[], among: readonly string[]): boolean {
  return among.reduce((found, word) => found + Number(word === sought[found]), 0) === sought.length
}
