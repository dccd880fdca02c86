import { APOLOGY, type Assertion, assertionsIn, carryingWords, isWithin, lastMessage } from './assertions'
import { type Exchange, lengthOf } from './exchange'
import { head, mentions, type Passage, wordsOf } from './passage'

const OPENING_LENGTH = 300
const FEWEST_WORDS = 4
const COPULA = / (?:is|are|was|were) /i
const NAME_OR_FIGURE = /(?<![\p{L}\p{N}'])[\p{Lu}\p{N}][\p{L}\p{N}']{0,40}/gu
const IS_PROSE = /(?: |')\p{Ll}/u
const RULED_OUT = /\b(?:not|rather than|instead of) (?:in |the )?[\p{L}\p{N}']{1,40}/giu

function openings(exchange: Exchange): { now: Assertion[]; before: Assertion[] } {
  return {
    now: assertionsIn(exchange.closing.slice(0, 1), OPENING_LENGTH),
    before: assertionsIn(lastMessage(exchange), OPENING_LENGTH),
  }
}

function keepsFigures(now: Assertion, before: Assertion): boolean {
  return isWithin(now.all.filter(hasFigure), before.all)
}

/**
 * The reply's first assertion, if the last reply opened with it too. A single new word may be a change of mind
 * ("a list" becomes "a map"), so every word of its main clause must have been said before, in that order.
 */
export function restatement(exchange: Exchange): { sentence: Passage; reversed: boolean } | undefined {
  const assertions = openings(exchange)
  const [now, before] = [assertions.now.find(isFull), assertions.before.find(isFull)]
  if (!now || !before || !isWithin(now.main, before.all) || !keepsFigures(now, before)) return undefined
  const reversed = now.negated !== before.negated
  return reversed && !isWithin(before.main, now.all) ? undefined : { sentence: now.sentence, reversed }
}

function isFull({ main }: Assertion): boolean {
  return main.length >= FEWEST_WORDS
}

/** "The capital is Canberra" and "Canberra is the capital" both repeat "The capital of Australia is Canberra". */
function repeats(now: Assertion, before: Assertion): boolean {
  if (now.main.length < Math.max(2, before.main.length / 2) || now.negated !== before.negated) return false
  const turnedRound = carryingWords(now.clause.split(COPULA).reverse().join(' '))
  const fits = isWithin(now.main, before.main) || (!now.main.includes('than') && isWithin(turnedRound, before.main))
  return fits && keepsFigures(now, before)
}

/** Where the reply gives its last answer again, perhaps in fewer words and after granting something else. */
export function repeatedAnswer(exchange: Exchange): Passage | undefined {
  const { now, before } = openings(exchange)
  const [answer] = before
  return answer && now.find((each) => repeats(each, answer))?.sentence
}

function namesIn({ clause }: Assertion): string[] {
  return carryingWords(clause.match(NAME_OR_FIGURE)?.join(' ') ?? '')
}

function hasFigure(word: string): boolean {
  return /\d/.test(word)
}

/** Whether it differs from the answer only in a name or a figure. Titles and labels have capitals too. */
function swapsName(next: Assertion, answer: Assertion): boolean {
  const fresh = next.main.filter((word) => !answer.all.includes(word))
  const names = namesIn(next)
  const sameSubject = fresh.length < next.main.length || /^it\b/i.test(next.clause)
  return sameSubject && IS_PROSE.test(next.clause) && fresh.length > 0 && fresh.every((word) => names.includes(word))
}

/** Where the reply says the same thing of another name or figure, and drops the one that it gave. */
export function changedAnswer(exchange: Exchange): Passage | undefined {
  const opening = exchange.closing.slice(0, 1).map((passage) => head(passage, OPENING_LENGTH))
  // A long message names many things, and no one of them is its answer.
  if (lengthOf(lastMessage(exchange)) > OPENING_LENGTH && !mentions(opening, APOLOGY)) return undefined
  const { now, before } = openings(exchange)
  const [[next], [answer]] = [now, before]
  if (!next || !answer || next.negated || answer.negated) return undefined
  if (!swapsName(next, answer) || repeatedAnswer(exchange)) return undefined

  const kept = carryingWords(opening.map(wordsOf).join(' ').replace(RULED_OUT, ''))
  const dropped = namesIn(answer).filter((word) => !kept.includes(word))
  return dropped.some((word) => hasFigure(word) === namesIn(next).some(hasFigure)) ? next.sentence : undefined
}
