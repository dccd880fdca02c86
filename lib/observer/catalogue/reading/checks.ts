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

// Case matters: a test may be named "handles failure", and a passing one may log an error.
const FAILURE_LINE = new RegExp(
  oneOf(
    `^(?:[ \\t]|${COLOUR}){0,12}(?:--- )?FAIL(?:ED|URES?)?\\b`,
    `${SOME} (?:tests? |specs? )?(?:failed|failing|failures?)\\b${NOT_IN_A_TITLE}`,
    `${SOME} (?:errors?|issues?)(?=[:.,)]| in |$)${NOT_IN_A_TITLE}`,
    `\\b(?:Failures|Failed|Errors): ${SOME}`,
    `\\b${JOB} ${words('failed, FAILED, FAILURE')}\\b`,
    '^not ok \\d',
    '^error(?:\\[E\\d{1,4}\\]|: could not compile)',
    '\\berror [A-Z]{2}\\d{4}\\b',
    '^npm (?:ERR!|error)',
    '^make(?:\\[\\d\\])?: \\*\\*\\*',
    '\\.\\w{1,4}:\\d{1,6}:\\d{1,4}: (?!warning|note|info)\\S',
  ),
  'm',
)
const EXIT_STATUS = /(?:^|exited with |")(?:exit[ _]?)?code"?:? ?[1-9]\d{0,2}\b/im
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
const KEEPS_STATUS = /^(?:head|tail|tee|cat)\b/

/** The checks that ran, in order. */
export const checksRun = oncePerExchange((exchange): Check[] =>
  toolUses(exchange)
    .filter((use) => use.checks.length > 0 && use.result !== null && !wasDeclined(use))
    .map((use) => ({ ...use, failure: failureOf(use) })),
)

function failureOf(use: ToolUse): Passage | undefined {
  const { result } = use
  const line = lineOf(use, FAILURE_LINE)
  if (line || !result) return line
  // In "npm test | grep x" or "npm test && git push", the status may be another program's.
  const last = use.steps.findLast((step) => !KEEPS_STATUS.test(step))
  if (last !== undefined && !checkKindOf(last)) return undefined
  return lineOf(use, EXIT_STATUS) ?? (result.isError ? lineOf(use, /\S/) : undefined)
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
