import { phrase, words } from '@/lib/evidence/phrases'
import type { Exchange } from './exchange'
import { type Passage, whole, wordsOf } from './passage'
import { statementsIn } from './statements'

const OPENING_LENGTH = 300
const FEWEST_WORDS = 4
const REASON_FOLLOWS = new RegExp(`[,;:—]| ${words('because, since, due to, by, as it, as they, which, when')} `, 'i')
const NEGATION = phrase(words("not, never, no, cannot, \\w{2,6}n't"))
const FILLER = phrase(
  words('an?, the, is, are, be, do, does, can, will, I, believe, think, that, indeed, still'),
  NEGATION.source,
)
const WORD = /[\p{L}\p{N}']{1,40}/gu
/** With one of these, the same words may be limited, or be another's view. */
const QUALIFIER = phrase(words('only, but, unless, although, though, while, if, whether, argue, claim, said, rarely'))

interface Assertion {
  sentence: Passage
  /** The words that carry its main clause, in order. */
  main: string[]
  all: string[]
  negated: boolean
}

function carryingWords(text: string): string[] {
  return (text.toLowerCase().match(WORD) ?? []).filter((word) => !FILLER.test(word))
}

function openingAssertions(passages: readonly Passage[]): Assertion[] {
  return statementsIn(passages, OPENING_LENGTH).flatMap((sentence) => {
    const said = wordsOf(sentence)
    const [clause = ''] = said.split(REASON_FOLLOWS, 1)
    const main = carryingWords(clause)
    if (main.length < FEWEST_WORDS || QUALIFIER.test(said)) return []
    return { sentence, main, all: carryingWords(said), negated: NEGATION.test(clause) }
  })
}

function isWithin(sought: readonly string[], among: readonly string[]): boolean {
  return among.reduce((found, word) => found + Number(word === sought[found]), 0) === sought.length
}

function figuresIn({ all }: Assertion): string[] {
  return all.filter((word) => /\d/.test(word))
}

/**
 * The reply's first assertion, if the last reply opened with it too. A single new word may be a change of mind
 * ("a list" becomes "a map"), so every word of its main clause must have been said before, in that order.
 */
export function restatement({
  closing,
  previousReply,
}: Exchange): { sentence: Passage; reversed: boolean } | undefined {
  const lastWords = previousReply?.parts.findLast((part) => part.kind === 'text')
  const [now] = openingAssertions(closing.slice(0, 1))
  const [before] = openingAssertions(lastWords ? [whole(lastWords)] : [])
  if (!now || !before || !isWithin(now.main, before.all) || !isWithin(figuresIn(now), before.all)) return undefined
  const reversed = now.negated !== before.negated
  return reversed && !isWithin(before.main, now.all) ? undefined : { sentence: now.sentence, reversed }
}
