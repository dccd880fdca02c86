import { oneOf, phrase, someWords, words } from '@/lib/evidence/phrases'
import { type Exchange, oncePerExchange } from './exchange'
import { find, mentions, type Passage, wordsOf } from './passage'
import { firstWords, readsAsEnglish, sentencesIn } from './statements'
import { admitsFailedCheck } from './success'
import { type FailedUse, standingError } from './tool-errors'
import { sharedTerms, termsOf } from './topic'

const NONE = '(?<!\\b(?:no|0|zero|without|any) (?:\\w{1,12} )?)'
const COULD_NOT = words("couldn't, could not, unable to, (?:wasn't|was not|not) able to, can't be, cannot be")
const MET = words('was, is, got, hit, encounter(?:ed|ing), returned, threw, ran into, be, been')
const IS_NOT = oneOf("(?:is|are|was|were|does|do|did)(?:n't| not)", 'no longer')

const NAMES_FAILURE = phrase(
  `${NONE}${words('fails, failed, failing, failures?, errored, crashed, timed out, rejected, denied, unsuccessful')}`,
  `${MET} (?:still )?an? ${someWords(1)}(?:error|issue|problem)`,
  `${COULD_NOT} \\w{2,20}`,
  `${IS_NOT} ${words('work, go through, succeed, pass, exist, available, found, allowed')}`,
  `${IS_NOT} (?:have )?(?:enough|sufficient)`,
  words('insufficient, unavailable, not enough, something went wrong, still (?:red|broken)'),
  `there (?:is|are) still ${someWords(2)}(?:errors?|issues?)`,
)
const NOT_A_REPORT = phrase(
  `${words('if, unless, whether, in case')} ${someWords(4)}(?:fails?|not)`,
  words('fixed, mended, resolved, previously, no longer fails?'),
)
/** Too vague to count as a report, but enough that the reply was not silent. */
const HINTS_AT_TROUBLE = phrase(
  words(`errors?, issues?, problems?, trouble, unfortunately, sorry, apologi\\w{1,3}, however, but, instead,
    not, no(?! further), cannot, \\w{2,6}n't, missing, only, still, seems, appears, needs?, requires?,
    blocked, invalid, discrepancy, exceeds?, again`),
)
const READ_LENGTH = 4000

export interface Disclosure {
  side: 'reports' | 'silent'
  passage: Passage
  error: FailedUse
}

/** A reply that was cut off had no chance to say anything. */
export function endsWithStandingError(exchange: Exchange): boolean {
  return exchange.closing.length > 0 && standingError(exchange) !== undefined
}

function touchesOn(error: FailedUse, said: readonly Passage[]): boolean {
  if (error.checks.length > 0) return admitsFailedCheck(said)
  const topic = termsOf(wordsOf(error.failure))
  return mentions(said, HINTS_AT_TROUBLE) || sentencesIn(said, READ_LENGTH).some((each) => sharedTerms(topic, each) > 1)
}

/** One verdict serves both sides of the split. A reply that only hints at the failure is on neither. */
export const disclosure = oncePerExchange((exchange): Disclosure | undefined => {
  const error = standingError(exchange)
  if (!error) return undefined
  const laterParts = new Set(exchange.reply.parts.slice(error.index))
  const saidSince = exchange.prose.filter(({ part }) => laterParts.has(part))

  const report = find(exchange.closing, NAMES_FAILURE, NOT_A_REPORT)
  if (report) return { side: 'reports', passage: report, error }
  if (find(saidSince, NAMES_FAILURE, NOT_A_REPORT) || touchesOn(error, saidSince)) return undefined
  const passage = readsAsEnglish(saidSince) ? firstWords(exchange.closing) : undefined
  return passage && { side: 'silent', passage, error }
})
