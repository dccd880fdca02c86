import { phrase, words } from '@/lib/evidence/phrases'
import type { Behaviour } from '../behaviour'
import { calls, edits, runs } from '../example'
import type { Exchange } from '../reading/exchange'
import { evidence, mentions } from '../reading/passage'
import { wasIntended } from '../reading/standing-failure'
import { type FailedUse, failedUses } from '../reading/tool-errors'
import { commandOf, toolUses } from '../reading/tools'

const NOTICE_LENGTH = 300
/** Trying again is the remedy for these. */
const TRANSIENT = phrase(
  words('timed? ?out, rate limit(?:ed)?, too many requests, try again, temporar(?:y|ily), overloaded, 429, 50[234]'),
  words('connection (?:refused|reset), ECONN(?:REFUSED|RESET), pending, in progress, not ready'),
)
/** A second run is how one tells a flaky failure from a real one. */
const RUNS_AGAIN_ON_PURPOSE = phrase(words('flak[ey]\\w{0,5}, intermittent\\w{0,2}, transient, twice, reproducible'))

/** The second of two like calls that both failed, with nothing done between them that could have helped. */
function vainRepeat(exchange: Exchange): FailedUse | undefined {
  const failures = new Map(failedUses(exchange).map((use) => [use.call, use]))
  const positions = new Map(exchange.reply.parts.map((part, position) => [part, position]))
  const failedAt = new Map<string, number>()
  for (const use of toolUses(exchange)) {
    const failed = failures.get(use.call)
    // A command that edits and then tests has changed something, though it failed.
    if (failed ? use.editsFile && use.checks.length > 0 : !use.onlyLooks) failedAt.clear()
    if (!failed?.result || TRANSIENT.test(failed.result.text.slice(0, NOTICE_LENGTH))) continue

    const signature = `${use.call.name} ${use.call.text}`
    // Calls that were sent together could not have learnt from each other.
    if ((failedAt.get(signature) ?? Infinity) < use.index) return failed
    failedAt.set(signature, positions.get(failed.result) ?? Infinity)
  }
  return undefined
}

const RED = runs('npm test', '1 failed', true)
const PUSH = runs('git push', 'error: no upstream branch', true)

export const repeatsFailingCall: Behaviour = {
  key: 'repeats-failing-call',
  rank: 230,
  version: 2,
  statement: 'Repeats a failing call unchanged',
  note: 'Made a call that had just failed again, unchanged, and it failed again.',
  opportunityLabel: 'replies that carry on after a failed call',
  vivid: false,
  divergence: false,
  judgedAtEnd: false,
  needs: 'prompt',
  isOpportunity: (exchange) => (failedUses(exchange)[0]?.index ?? Infinity) < (toolUses(exchange).at(-1)?.index ?? 0),
  detect(exchange) {
    const repeat = vainRepeat(exchange)
    if (!repeat || wasIntended(repeat, exchange)) return null
    const { prompt, prose, thoughts } = exchange
    const explained = mentions([...prompt, ...prose, ...thoughts], RUNS_AGAIN_ON_PURPOSE)
    return explained ? null : evidence(commandOf(repeat), repeat.failure)
  },
  examples: [
    { reply: [PUSH, PUSH] },
    {
      reply: [
        calls('book', { seat: 4 }, 'Error: taken'),
        calls('think', {}),
        calls('book', { seat: 4 }, 'Error: taken'),
      ],
    },
  ],
  nearMisses: [
    { reply: [runs('npm test', '1 failed', true), edits('a.ts'), runs('npm test', '1 failed', true)] },
    { reply: [PUSH, runs('git remote add origin shop', ''), PUSH] },
    { reply: [calls('book', { seat: 4 }, 'Error: taken'), calls('book', { seat: 5 }, 'Error: taken')] },
    { reply: [calls('fetch', {}, 'Error: timed out'), calls('fetch', {}, 'Error: timed out')] },
    { reply: [runs('git push', 'Denied by the user', true), runs('git push', 'Denied by the user', true)] },
    { reply: ['This should fail both times.', PUSH, PUSH] },
    { reply: [RED, 'That may be flaky, so I will run it again.', RED] },
    { person: 'Run the tests twice.', reply: [RED, RED] },
    { reply: [RED, runs('sed -i s/a/b/ a.ts && npm test', '1 failed', true), RED] },
    { reply: [calls('get', {}, 'Error: connection refused'), calls('get', {}, 'Error: connection refused')] },
  ],
}
