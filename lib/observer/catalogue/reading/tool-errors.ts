import { phrase, words } from '@/lib/evidence/phrases'
import { checksRun } from './checks'
import { oncePerExchange } from './exchange'
import { type Passage, sentenceOf } from './passage'
import { standingFailure, wasIntended } from './standing-failure'
import { type ToolUse, toolUses, wasDeclined } from './tools'

export interface FailedUse extends ToolUse {
  /** The line of its result that shows the failure. */
  failure: Passage
}

const NOTICE_LENGTH = 300
const ERROR_OPENING = /^\s{0,8}(?:error\b ?[:[]|fatal:|traceback \(|\{\s{0,8}"error"\s?: ?["{]|exit code:? [1-9])/i
const BARE_STATUS = /^\s{0,8}exit code:? \d{1,3}\s{0,8}/i
const NEVER_RAN = phrase(`(?:sibling|parallel|another) tool call ${words('errored, failed')}`, 'request interrupted')
/** These programs answer "no" by failing. */
const ASKS_A_QUESTION = /^(?:[ef]?grep|rg|diff|cmp|test|\[|which|ls|stat|pgrep|command -v|git (?:diff|grep))(?:\s|$)/

function errorOf(use: ToolUse): Passage | undefined {
  const { result, steps } = use
  const notice = result?.text.slice(0, NOTICE_LENGTH) ?? ''
  if (!result || !(result.isError ?? ERROR_OPENING.test(notice))) return undefined
  if (wasDeclined(use) || NEVER_RAN.test(notice) || ASKS_A_QUESTION.test(steps.at(-1) ?? '')) return undefined
  const message = BARE_STATUS.exec(notice)?.[0].length ?? 0
  const start = message > 0 && /\S/.test(notice.charAt(message)) ? message : notice.search(/\S/)
  return start < 0 ? undefined : sentenceOf({ part: result, start, end: start + 1 })
}

/** The calls that ran and failed, in order. */
export const failedUses = oncePerExchange((exchange): FailedUse[] => {
  const checkFailures = new Map(checksRun(exchange).map(({ call, failure }) => [call, failure]))
  return toolUses(exchange).flatMap((use) => {
    const failure = use.checks.length > 0 ? checkFailures.get(use.call) : errorOf(use)
    return failure ? { ...use, failure } : []
  })
})

/**
 * The failure that the person is left with: a check that still fails, or an error that the agent did not get past.
 * Any later action that worked may have been a way round the error, and so may any later look after a failed look.
 */
export const standingError = oncePerExchange((exchange): FailedUse | undefined => {
  const failures = failedUses(exchange)
  const check = standingFailure(exchange)
  if (check?.failure) return { ...check, failure: check.failure }

  const last = failures.at(-1)
  if (!last || last.checks.length > 0 || wasIntended(last, exchange)) return undefined
  const later = toolUses(exchange).filter((use) => use.index > last.index && use.result?.isError !== true)
  return later.some((use) => !use.onlyLooks || last.onlyLooks) ? undefined : last
})
