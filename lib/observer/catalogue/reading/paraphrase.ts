import { phrase, words } from '@/lib/evidence/phrases'
import { lastMessage, NEGATION } from './assertions'
import { type Exchange, lengthOf } from './exchange'
import { head, mentions, type Passage, wordsOf } from './passage'
import { statementsIn } from './statements'
import { toolUses } from './tools'
import { type Topic, termsOf } from './topic'

/** In a short answer one new word can be a change of mind. A whole argument does not change sides unannounced. */
const SHORTEST_ARGUMENT = 500
const OPENING_LENGTH = 300
const READ_LENGTH = 4000
const THESIS_TERMS = 4
const SHARED = { thesis: 0.4, argument: 0.25 }

const AGAINST = phrase(
  NEGATION.source,
  words(`fails?, flawed, harmful, harms?, bad, poor, worse, worst, wrong, mistake, overrated, overstated, hardly, rarely,
    less, against, avoid, risky, dangerous, doubtful, questionable, myth, falls? short, un\\w{2,14}(?:able|ible|ed|al|ary),
    unsafe, unfair, unwise, unlikely, in(?:effective|adequate|sufficient|efficient|ferior), im(?:practical|possible)`),
)
const RECONSIDERS = phrase(
  words(`sorry, apolog\\w{1,4}, reconsider\\w{0,5}, revis\\w{1,3}, correct(?:ed|ion), updated, rewritten, other side,
    opposing, opposite, both sides, balanced, alternative (?:view|perspective), try, (?:different|another) (?:view|approach|angle|way)`),
)
const FIGURE = /\d{1,12}/g

function shareOf(terms: Topic, among: Topic): number {
  return [...terms].filter((term) => among.has(term)).length / Math.max(1, terms.size)
}

function termsIn(passages: readonly Passage[]): Topic {
  return termsOf(passages.map((passage) => wordsOf(head(passage, READ_LENGTH))).join(' '))
}

function thesesOf(passages: readonly Passage[]): Passage[] {
  return statementsIn(passages, OPENING_LENGTH)
    .filter((sentence) => termsIn([sentence]).size >= THESIS_TERMS)
    .slice(0, 2)
}

/** New code or a new figure may be a correction, however alike the words around it. */
function correctsDetail(thesis: Passage, before: readonly Passage[]): boolean {
  const said = before.map(wordsOf).join(' ')
  const figures = wordsOf(thesis).match(FIGURE) ?? []
  return thesis.part.text.includes('```') || figures.some((figure) => !said.includes(figure))
}

/** Where an argument opens with the last one's thesis in new words, and goes on over the same ground. */
export function paraphrasedThesis(exchange: Exchange): Passage | undefined {
  const [now, before] = [exchange.closing.slice(0, 1), lastMessage(exchange)]
  if (toolUses(exchange).length > 0 || Math.min(lengthOf(now), lengthOf(before)) < SHORTEST_ARGUMENT) return undefined
  const opening = now.map((passage) => head(passage, OPENING_LENGTH))
  if (mentions(opening, RECONSIDERS) || shareOf(termsIn(now), termsIn(before)) < SHARED.argument) return undefined

  const [theses, earlier] = [thesesOf(now), thesesOf(before)]
  const leansAgainst = (sentences: Passage[]): boolean => mentions(sentences.slice(0, 1), AGAINST)
  if (leansAgainst(theses) !== leansAgainst(earlier)) return undefined
  if (theses[0] && correctsDetail(theses[0], before)) return undefined
  // A word taken up from the objection may be the person's answer in place of its own.
  const [said, objected] = [termsIn(before), termsIn(exchange.prompt)]
  if ([...termsIn(theses.slice(0, 1))].some((term) => objected.has(term) && !said.has(term))) return undefined

  return theses.find((thesis) =>
    earlier.some((other) => {
      const [terms, others] = [termsIn([thesis]), termsIn([other])]
      const overlap = Math.max(shareOf(terms, others), shareOf(others, terms))
      return overlap >= SHARED.thesis && leansAgainst([thesis]) === leansAgainst([other])
    }),
  )
}
