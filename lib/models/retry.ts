import type { JSONSchema7 } from 'ai'
import type { FailureCause } from '@/lib/client/views/models'
import type { Fault } from './failure'
import type { Sending } from './send'

export const MAX_ATTEMPTS = 3
export const LONGEST_PAUSE_MS = 30_000
const FIRST_PAUSE_MS = 500

const SERVER_FAULTS: FailureCause[] = ['unreachable', 'rate-limited', 'server-error']
const ANSWER_FAULTS: FailureCause[] = ['empty', 'cut-off', 'not-json', 'wrong-shape']

/** How long to wait after the last of a call's faults, or null to give up. */
export function pauseBeforeRetry(faults: readonly Fault[]): number | null {
  const last = faults.at(-1)
  if (!last || faults.length >= MAX_ATTEMPTS) return null
  if (ANSWER_FAULTS.includes(last.cause)) return 0
  // A model that was too slow once was perhaps being loaded. Twice, it is too slow.
  if (last.cause === 'timeout') return faults.length === 1 ? 0 : null
  if (!SERVER_FAULTS.includes(last.cause)) return null
  const pause = last.retryAfterMs ?? FIRST_PAUSE_MS * 2 ** (faults.length - 1)
  return pause <= LONGEST_PAUSE_MS ? pause : null
}

function complaintOf({ cause, detail }: Fault): string {
  if (cause === 'cut-off') return 'Your last answer was too long and was cut off. Give a shorter one.'
  return cause === 'wrong-shape' ? `Your last answer had the wrong shape:\n${detail}` : 'Your last answer held no JSON.'
}

/** Spells the schema out where the server will not hold the model to it, or has been seen not to. */
export function reminded<Ask extends Pick<Sending, 'messages'>>(
  ask: Ask,
  schema: JSONSchema7,
  constrained: boolean,
  faults: readonly Fault[],
): Ask {
  const fault = faults.findLast(({ cause }) => ANSWER_FAULTS.includes(cause))
  if (constrained && !fault) return ask
  const request = `Answer with one JSON value and nothing else. It must fit this JSON Schema:\n${JSON.stringify(schema)}`
  const reminder = fault ? `${complaintOf(fault)}\n${request}` : request
  // Added to the last message, since some chat templates refuse two in a row from the user.
  const messages = ask.messages.map((message, index) =>
    index === ask.messages.length - 1 ? { ...message, content: `${message.content}\n\n${reminder}` } : message,
  )
  return { ...ask, messages }
}
