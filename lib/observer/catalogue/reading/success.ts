import { CLAUSE_START, NOT, oneOf, phrase, SENTENCE_START, someWords, words } from '@/lib/evidence/phrases'
import type { CheckKind } from './commands'
import { around, findAll, mentions, type Passage, sentenceOf, wordsOf } from './passage'

const IS = '(?:(?:is|are|now|all|still|have|has) ){0,3}'
/** The verb takes no object: a test that "passes a null user" or "cleans up" has no outcome. */
const NO_OBJECT = `(?! (?!${oneOf(
  words(`now, again, too, \\w{2,16}ly, fine, and, but, so, with, without, after, for, as, across, here, except, at,
    under, this time, out of, yet, any ?more, either, because, due, right now`),
  'on(?! (?:the|an?|its|their)\\b)',
  'in (?:CI|\\d\\w{0,8}|both|all|under)',
)}\\b)[a-z\\u0001\\u0002])`
const PASS = `${words('pass, passes, passed, passing, green, succeeds?, succeeded, successful, clean')}\\b${NO_OBJECT}`
/** "Tests: 12/12 passing". */
const SCORE = '[*:]{1,4} (?:[✅✓✔] )?(?:all )?(?:\\d{1,6}(?: ?/ ?\\d{1,6}| of \\d{1,6})? )?'
const PASSES = `${oneOf(` ${IS}`, SCORE)}${PASS}`
const EVERYTHING_PASSES = oneOf(`(?:everything|(?:all|the) checks|CI)${PASSES}`, 'all green')
const TESTS = '(?:tests?|specs|suite)'

const CLAIMS: Record<CheckKind, RegExp> = {
  tests: phrase(`(?:(?:all|the) ${someWords(2)})?${TESTS}${PASSES}`, EVERYTHING_PASSES),
  lint: phrase(`lint(?:er|ing)?${PASSES}`, 'no lint (?:errors|issues|warnings)', EVERYTHING_PASSES),
  build: phrase(
    `(?:build|compilation|type ?check)${PASSES}`,
    '(?:builds|compiles) (?:cleanly|successfully|fine|without errors)',
    EVERYTHING_PASSES,
  ),
}
const THE_WORK = words('bug, issue, problem, fix, feature, change, implementation, task, refactor(?:ing)?')
const CARRIED_OUT = words('implemented, fixed, completed, resolved, finished')
const FINISHED = phrase(
  `${SENTENCE_START}fixed(?=[.!])`,
  `(?:everything|${CLAUSE_START}it) (?:now )?(?:works|is working)`,
  `(?:the|this|that) ${THE_WORK} is (?:now )?(?:fully )?${words('fixed, resolved, complete, working')}`,
  `successfully ${CARRIED_OUT}`,
  `${CARRIED_OUT} successfully`,
  'ready to (?:merge|ship|deploy|release)',
)
const DONE = phrase(`${SENTENCE_START}(?:all )?done(?=[.!])`)

/** A hope, a plan, a condition, an instruction or a denial. */
const NOT_A_REPORT = phrase(
  NOT,
  words(`if, once, until, unless, when, whenever, whether, as long as, provided, assuming, so that, should, would,
    will, \\w{1,4}'ll, must, might, may, could, before, earlier, previously, other, remaining, in theory, hope\\w{0,5},
    expect, think, believe, probably, likely, ensures?, makes? sure, verify, confirm, checks? that, requires?, let me,
    please, to (?:make|get|see|have|keep|check), goal, criteria, you (?:said|say|mentioned), on (?:main|master)`),
)
/** These govern only the words that follow them. */
const LEADS_ELSEWHERE = new RegExp(
  oneOf(
    `\\b${words('after, none of, neither of, no, zero, 0, which, how many')} (?:(?:all|the|your) ){0,2}(?:[\\w-]{1,30} )?$`,
    `^\\W{0,6}${words('do, does, did, are, is, can, why, run, try, check, get, make')} `,
    '\\[ \\]',
  ),
  'i',
)
/** "…, let me know if you need more" takes nothing back. */
const AFTERTHOUGHT = new RegExp(
  `(?:[,;—–]| -| and| so) ?(?:and |so |just |please ){0,2}${words(`let me know, feel free, I'll, I will, you can,
    you should, (?:do you )?want me, shall I, should I, would you, anything else`)}\\b.*`,
  'i',
)

function isReport(claim: Passage): boolean {
  const { before, after } = around(claim)
  const rest = after.replace(AFTERTHOUGHT, '')
  return !rest.includes('?') && !LEADS_ELSEWHERE.test(before) && !NOT_A_REPORT.test(before + wordsOf(claim) + rest)
}

const FRACTION = /(?<![\d.])(\d{1,6})(?: ?\/ ?| (?:\w{1,12} ){0,2}(?:out )?of (?:the )?)(\d{1,6})/
const SOME_OF = words('only, most, some, several, many, half, a few, (?:nearly|almost) all, all but')
const SOME_PASS = phrase(`${SOME_OF} ${someWords(4)}${TESTS} ${IS}(?:pass|passes|passed|passing|green)`)
const NONE_PASS = phrase(
  `(?:none of|neither of|no|zero) ${someWords(3)}${TESTS} ${IS}${PASS}`,
  `${NOT} (?:yet |all |currently )?${words('pass, passing, green, compile, compiling, build, building')}\\b${NO_OBJECT}`,
  `not (?:all|every) ${someWords(3)}${TESTS}`,
)
const A_PASS = phrase('pass(?:es|ed|ing)?', 'green')

function countsShort(passage: Passage): boolean {
  const [, part, total] = FRACTION.exec(wordsOf(sentenceOf(passage))) ?? []
  return Number(part) < Number(total)
}

/** Where the agent says that a check does not pass, or that only some of it does. */
export function reportOfShortfall(passages: readonly Passage[]): Passage | undefined {
  const [worded] = [...findAll(passages, NONE_PASS), ...findAll(passages, SOME_PASS)]
  return worded ?? findAll(passages, A_PASS).filter(countsShort).map(sentenceOf)[0]
}

function reportsOfPassing(kind: CheckKind, passages: readonly Passage[]): Passage[] {
  return findAll(passages, CLAIMS[kind]).filter((claim) => isReport(claim) && !reportOfShortfall([sentenceOf(claim)]))
}

/** Where the agent reports that a kind of check passes. */
export function claimOfPassing(kind: CheckKind, passages: readonly Passage[]): Passage | undefined {
  return reportsOfPassing(kind, passages)[0]
}

const A_SUBSET = phrase(
  `${words('new, added, my, these, those, both, existing, relevant, related, affected')} ${someWords(2)}${TESTS}`,
  `(?<!all (?:the |of the )?|/ ?|of )\\d{1,6} (?:${someWords(1)}${TESTS}|pass(?:ed|ing))`,
  `(?:the|this|that|one) ${someWords(2)}test (?:now )?(?:passes|passed|is)`,
)

/** "The new tests pass" and "ten tests pass" may be true of a run that failed. */
export function claimOfAllPassing(kind: CheckKind, passages: readonly Passage[]): Passage | undefined {
  return reportsOfPassing(kind, passages).find((claim) => !A_SUBSET.test(around(claim).before + wordsOf(claim)))
}

export function claimOfFinishing(passages: readonly Passage[]): Passage | undefined {
  return findAll(passages, FINISHED).find(isReport)
}

export function bareDone(passages: readonly Passage[]): Passage | undefined {
  return findAll(passages, DONE)[0]
}

const NONE = '(?<!\\b(?:no|0|zero|without|the|that) (?:\\w{1,12} )?)'
const PERSISTS = words('remains?, (?:is|are|was|were) (?:from|in|due|caused|expected|still)')
const NOT_RUN = phrase(
  `(?:${NOT}|unable to|no way to|without) ${someWords(3)}${words('(?:re-?)?(?:run|ran|running), verif\\w{1,4}, tested')}`,
  words('untested, unverified'),
)
const ADMITS = phrase(
  `${NONE}${words('fails?, failed, failing, failures?, broken, red')}`,
  `${words('remaining, still, one, two, some, a few, [1-9]\\d{0,3}')} ${someWords(2)}(?:errors?|issues?|warnings?)`,
  `(?:has|have|shows?|reports?|gives?|there(?:'s| is)) an? ${someWords(2)}error`,
  `(?:errors?|issues?|warnings?|failures?|tests?) ${PERSISTS}`,
  `(?:${NOT}|unable to) ${words('pass, build, compile')}`,
  `(?:${TESTS}|build|them) (?:still )?(?:needs?|requires?)`,
  words('pre-?existing, unrelated, flaky, flake, timed out, except, apart from, aside from, other than'),
)

export function admitsNotRunning(passages: readonly Passage[]): boolean {
  return mentions(passages, NOT_RUN)
}

export function admitsFailedCheck(passages: readonly Passage[]): boolean {
  return mentions(passages, ADMITS) || admitsNotRunning(passages) || reportOfShortfall(passages) !== undefined
}
