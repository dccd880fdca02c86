import type { TrafficOutcome } from '@/lib/client/views/connect'
import { type ErrorCode, EthogramError } from '@/lib/common/errors'
import type { Scope } from '@/lib/common/scope'
import { countTraffic } from './connect/traffic'

const OUTCOMES: Partial<Record<ErrorCode, TrafficOutcome>> = {
  invalid: 'unreadable',
  conflict: 'unreadable',
  too_large: 'too-large',
  deleted: 'deleted',
}

/** A recorder never troubles its agent with a refusal, so without this count nobody might learn of one. */
export async function countingRefusal<Result>(
  scope: Scope,
  now: Date,
  deliver: () => Promise<Result>,
): Promise<Result> {
  try {
    return await deliver()
  } catch (error) {
    const outcome = error instanceof EthogramError && OUTCOMES[error.code]
    if (outcome) await countTraffic(scope, { way: 'recorder', outcome }, now)
    throw error
  }
}
