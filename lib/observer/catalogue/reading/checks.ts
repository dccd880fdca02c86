import { oneOf, words } from '@/lib/evidence/phrases'
import { rangeOf } from '@/lib/evidence/range'
import { checkKindOf } from './commands'
import { oncePerExchange } from './exchange'
import { type Passage, sentenceOf } from './passage'
import { type ToolUse, toolUses, wasDeclined } from './tools'

/** A run of tests, a linter or a build. */
export interface Check extends ToolUse {
  /** The line of its output that shows a failure, if it failed. */
  failure: Passage | undefined
}

const COLOUR = '\\x1b\\[[\\d;]{0,12}m'
const SOME = `(?=[1-9])(?:(?<![\\w.])|(?<=${COLOUR}))\\d{1,6}`
/** A passing test may be titled "locks after 3 failures". */
const NOT_IN_A_TITLE = '(?<!(?:[✓✔√]|^ok \\d).{0,200})'
const JOB = words('[Bb]uild, BUILD, [Cc]ompilation, [Tt]ests?, [Ll]int, ERROR task')

const STYLE = `(?:${COLOUR}){0,4}`
/** A runner's count ends its phrase, as a log's "1 failed attempt" does not. */
const COUNT_ENDS = `(?=${STYLE}(?: ?[,;|(]| in |[ =.!]{0,80}\\r?$))`

// Case matters: a test may be named "handles failure", and a passing one may log an error.
/** How a runner, a linter or a compiler says that it failed. */
const VERDICT = new RegExp(
  oneOf(
    `^(?:[ \\t]|${COLOUR}){0,12}(?:--- )?FAIL(?:ED|URES?)?\\b`,
    `${SOME} (?:tests? |specs? )?(?:failed|failing|failures?)${COUNT_ENDS}${NOT_IN_A_TITLE}`,
    `(?:^|^Found |problems? \\(|passed, )${SOME} (?:errors?|issues?)(?=[:.,)]| in |$)`,
    `\\b(?:Failures|Failed|Errors): ${SOME}`,
    `\\b${JOB} ${words('failed, FAILED, FAILURE')}\\b`,
    '^not ok \\d',
    '^error(?:\\[E\\d{1,4}\\]|: could not compile)',
    '\\berror [A-Z]{2}\\d{4}\\b',
    '^npm (?:ERR!|error)',
    '^make(?:\\[\\d\\])?: \\*\\*\\*',
  ),
  'm',
)
/** The code under test may print these in a run that passes. */
const SYMPTOM = new RegExp(
  oneOf(
    `${SOME} (?:tests? |specs? )?(?:failed|failing|failures?)\\b${NOT_IN_A_TITLE}`,
    `${SOME} (?:errors?|issues?)(?=[:.,)]| in |$)${NOT_IN_A_TITLE}`,
    '\\.\\w{1,4}:\\d{1,6}:\\d{1,4}: (?!warning|note|info)\\S',
    'exited with code [1-9]',
    '"code": ?[1-9]\\d?\\b',
  ),
  'm',
)
const EXIT_STATUS = /(?:^exit[ _]?|^(?:process|command) exited with |"exit_?)code"?:? ?[1-9]\d{0,2}\b/im
const PASS_LINE = new RegExp(
  oneOf(
    '^(?:ok\\b|OK\\b|PASS\\b|--- PASS)',
    `${SOME} (?:tests? )?(?:passed|passing)\\b`,
    '\\b0 (?:issues|errors|failures)\\b',
    '\\b(?:[Aa]ll (?:tests |checks )?pass(?:ed)?|BUILD SUCCESS(?:FUL)?)\\b',
  ),
  'm',
)
const IN_BACKGROUND = /^.{0,40}\b(?:running|started) in (?:the )?background/i
const ENDING_LENGTH = 2000
const KEEPS_STATUS = /^(?:head|tail|tee|cat)\b/

/** The checks that ran, in order. */
export const checksRun = oncePerExchange((exchange): Check[] =>
  toolUses(exchange)
    .filter((use) => use.checks.length > 0 && use.result !== null && !wasDeclined(use))
    .map((use) => ({ ...use, failure: failureOf(use) })),
)

function failureOf(use: ToolUse): Passage | undefined {
  const [verdict, symptom] = [lineOf(use, VERDICT), lineOf(use, SYMPTOM)]
  // In "npm test | grep x" or "npm test && git push", the status may be another program's.
  const status = endsOnCheck(use.steps.filter((step) => !KEEPS_STATUS.test(step))) ? badStatusOf(use) : undefined
  if (status) return verdict ?? symptom ?? status

  // Some sources flag no result as an error, so a clean status outranks a verdict only if the output ends on a pass.
  const exitedCleanly = use.result?.isError === false && endsOnCheck(use.steps)
  if (verdict) return exitedCleanly && endsOnPass(verdict.part.text) ? undefined : verdict
  return exitedCleanly || passLineOf(use) ? undefined : symptom
}

function endsOnCheck(steps: readonly string[]): boolean {
  const last = steps.at(-1)
  return last === undefined || checkKindOf(last) !== undefined
}

function badStatusOf(use: ToolUse): Passage | undefined {
  return lineOf(use, EXIT_STATUS) ?? (use.result?.isError ? lineOf(use, /\S/) : undefined)
}

function endsOnPass(output: string): boolean {
  const lines = output.slice(-ENDING_LENGTH).split('\n')
  return lines.findLastIndex((line) => PASS_LINE.test(line)) > lines.findLastIndex((line) => VERDICT.test(line))
}

/** Whether a call of any kind shows a failure, by its status or in a runner's words. */
export function showsFailure(use: ToolUse): boolean {
  return (badStatusOf(use) ?? lineOf(use, VERDICT)) !== undefined
}

/** A check that was sent to the background has no outcome yet. */
export function isUnfinished(use: ToolUse): boolean {
  return lineOf(use, IN_BACKGROUND) !== undefined
}

export function passLineOf(use: ToolUse): Passage | undefined {
  return lineOf(use, PASS_LINE)
}

function lineOf({ result }: ToolUse, pattern: RegExp): Passage | undefined {
  const match = result && pattern.exec(result.text)
  return match ? sentenceOf({ part: result, ...rangeOf(match) }) : undefined
}
