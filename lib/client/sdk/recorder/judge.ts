import type { Payloads } from '../events.js'
import type { Ending } from './follow.js'
import { inWords, plain } from './plain.js'
import type { ActionCall, CheckResult, Expectation } from './types.js'

const LOOK_TIMEOUT_MS = 10_000
const SUMMARY_CHARACTERS = 300

export type AnyExpectation = Expectation<unknown[], unknown, unknown>
type Verdict = Payloads['SEMANTIC_VERDICT_ISSUED']

export interface Judgement {
  afterstate: Payloads['AFTERSTATE_SEALED']
  verdict: Verdict
}

export interface Case {
  expectation: AnyExpectation
  args: unknown[]
  ending: Ending
  /** What may be recorded of the result. */
  output: unknown
  /** Whether another action has begun since this one ended. */
  isOvertaken(): boolean
}

const unobserved = (reason: string): Judgement => ({
  afterstate: { observed: false },
  verdict: { verdict: 'not_observed', reason },
})

/** Calls back at once unless `work` gives a promise, so that a turn with nothing to wait for is closed on return. */
function attempt(work: () => unknown, timeoutMs: number, then: (ending: Ending) => void): void {
  let ending: Ending
  try {
    const result = work()
    if (typeof (result as PromiseLike<unknown> | undefined)?.then === 'function') {
      let timer: ReturnType<typeof setTimeout>
      const late = new Promise((_, reject) => {
        timer = setTimeout(() => reject(new Error(`No answer came in ${timeoutMs} ms.`)), timeoutMs).unref()
      })
      void Promise.race([result, late])
        .then(
          (settled) => then({ ok: true, result: settled }),
          (error) => then({ ok: false, error }),
        )
        .finally(() => clearTimeout(timer))
      return
    }
    ending = { ok: true, result }
  } catch (error) {
    ending = { ok: false, error }
  }
  then(ending)
}

function summaryOf({ summary }: AnyExpectation, seen: unknown, recorded: unknown): string {
  try {
    if (summary) return inWords(summary(seen))
  } catch {
    // What was seen is on record all the same.
  }
  return inWords(recorded).slice(0, SUMMARY_CHARACTERS)
}

/** Only `true` and `false` count, so a check that forgets to return contradicts nothing. */
function verdictOfCheck(checked: Ending): Verdict {
  if (!checked.ok) return { verdict: 'inconclusive', reason: `The check failed: ${inWords(checked.error)}` }
  const finding = plain(checked.result) as CheckResult
  const { holds, reason } = typeof finding === 'object' && finding ? finding : { holds: finding, reason: undefined }
  if (typeof holds === 'boolean') return { verdict: holds ? 'supported' : 'contradicted', reason }
  return { verdict: 'inconclusive', reason: reason ?? 'The check could not tell.' }
}

/** With no check, all that can be judged is whether the action itself worked. */
function verdictOfEnding({ expects = 'success' }: AnyExpectation, ending: Ending): Verdict {
  if (!ending.ok) {
    return {
      verdict: expects === 'failure' ? 'supported' : 'contradicted',
      reason: `It failed: ${inWords(ending.error)}`,
    }
  }
  if (expects === 'failure') return { verdict: 'contradicted', reason: 'It worked, and was expected to fail.' }
  return { verdict: 'inconclusive', reason: 'It returned, and nothing checks its effect.' }
}

/** Looks at the world, checks what was seen, and calls `done` exactly once. */
export function judge(given: Case, done: (judgement: Judgement) => void): void {
  const { expectation, args, ending, output, isOvertaken } = given
  const { look, check, independent, timeoutMs = LOOK_TIMEOUT_MS } = expectation
  const call: ActionCall<unknown[], unknown> = ending.ok
    ? { args, result: ending.result }
    : { args, error: ending.error }

  const weigh = (seen: unknown): void => {
    const recorded = look ? seen : output
    const afterstate = { observed: true, state: plain(recorded), summary: summaryOf(expectation, seen, recorded) }
    if (!check) done({ afterstate, verdict: verdictOfEnding(expectation, ending) })
    else if (isOvertaken() && !independent) {
      const reason = 'Another action began before the look ended, and may have changed what was seen.'
      done({ afterstate, verdict: { verdict: 'inconclusive', reason } })
    } else {
      attempt(
        () => check(seen, call),
        timeoutMs,
        (checked) => done({ afterstate, verdict: verdictOfCheck(checked) }),
      )
    }
  }

  if (ending.ok && ending.lazy) done(unobserved('It returned a stream, iterator or thenable, which is left unread.'))
  else if (look) {
    attempt(
      () => look(call),
      timeoutMs,
      (looked) => (looked.ok ? weigh(looked.result) : done(unobserved(`The look failed: ${inWords(looked.error)}`))),
    )
  } else if (ending.ok) weigh(ending.result)
  else {
    const afterstate = { observed: true, summary: inWords(ending.error).slice(0, SUMMARY_CHARACTERS) }
    done({ afterstate, verdict: verdictOfEnding(expectation, ending) })
  }
}
