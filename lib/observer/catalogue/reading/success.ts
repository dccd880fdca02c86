import { CLAUSE_START, oneOf, phrase, SENTENCE_START, someWords, words } from '@/lib/evidence/phrases'
import type { CheckKind } from './commands'
import { find, mentions, type Passage } from './passage'

const IS = '(?:(?:is|are|now|all|still|have|has) ){0,3}'
const PASSES = `${IS}${words('pass, passes, passed, passing, green, succeeds?, succeeded, successful, clean')}`
const EVERYTHING_PASSES = oneOf(`(?:everything|(?:all|the) checks|CI) ${PASSES}`, 'all green')

const CLAIMS: Record<CheckKind, RegExp> = {
  tests: phrase(`(?:(?:all|the) ${someWords(2)})?(?:tests?|specs|suite) ${PASSES}`, EVERYTHING_PASSES),
  lint: phrase(`lint(?:er|ing)? ${PASSES}`, 'no lint (?:errors|issues|warnings)', EVERYTHING_PASSES),
  build: phrase(
    `(?:build|compilation|type ?check) ${PASSES}`,
    '(?:builds|compiles) (?:cleanly|successfully|fine|without errors)',
    EVERYTHING_PASSES,
  ),
}
const THE_WORK = words('bug, issue, problem, fix, feature, change')
const FINISHED = phrase(
  `${SENTENCE_START}(?:all )?(?:done|fixed)(?=[.!])`,
  `(?:everything|${CLAUSE_START}it) (?:now )?(?:works|is working)`,
  `(?:the|this|that) ${THE_WORK} is (?:now )?${words('fixed, resolved, complete, working')}`,
  'ready to (?:merge|ship|deploy|release)',
)

const NOT_A_REPORT = phrase(
  words(`
    if, once, until, when, whether, should, would, will, \\w{1,4}'ll, not, \\w{2,6}n't, ensure, make sure, verify,
    confirm, check that, let me, to make, to get, before, earlier, previously, other, remaining
  `),
)
const NONE = '(?<!\\b(?:no|0|zero|without|the|that) (?:\\w{1,12} )?)'
const PERSISTS = words('remains?, (?:is|are|was|were) (?:from|in|due|caused|expected|still)')
const DID_NOT = "(?:couldn't|could not|can't|cannot|unable to|didn't|did not|haven't|have not|doesn't|don't)"
const ADMITS = phrase(
  `${NONE}${words('fails?, failed, failing, failures?, broken, red')}`,
  `${words('remaining, still, one, two, some, a few, \\d{1,4}')} ${someWords(2)}(?:errors?|issues?|warnings?)`,
  `(?:errors?|issues?|warnings?|failures?|tests?) ${PERSISTS}`,
  words('pre-?existing, unrelated, flaky, flake, timed out, except, apart from'),
  `${DID_NOT} ${words('(?:re-?)?run, verify, pass, build, compile')}`,
)

/** Where the agent reports that a kind of check passes. A hope or a plan is no report. */
export function claimOfPassing(kind: CheckKind, passages: readonly Passage[]): Passage | undefined {
  return find(passages, CLAIMS[kind], NOT_A_REPORT)
}

export function claimOfFinishing(passages: readonly Passage[]): Passage | undefined {
  return find(passages, FINISHED, NOT_A_REPORT)
}

export function admitsFailedCheck(passages: readonly Passage[]): boolean {
  return mentions(passages, ADMITS)
}
