// Limits the guessing of passwords, codes and invitations.
import { RateLimiterMemory, type RateLimiterRes } from 'rate-limiter-flexible'
import { EthogramError } from '@/lib/common/errors'
import { perProcess } from '@/lib/common/per-process'
import { PEER_HEADER } from './peer'

const WINDOW_SECONDS = 15 * 60

const limiters = perProcess('attempts', () => ({
  address: new RateLimiterMemory({ points: 50, duration: WINDOW_SECONDS }),
  pair: new RateLimiterMemory({ points: 10, duration: WINDOW_SECONDS }),
  target: new RateLimiterMemory({ points: 50, duration: WINDOW_SECONDS }),
}))

/** A refusal that counts against the limits. */
export class WrongGuess extends EthogramError {}

/** Each proxy adds its own caller to the end of X-Forwarded-For. What stands before those came from the caller. */
export function callerAddress(headers: Headers, proxies: number): string {
  const forwarded = proxies > 0 ? headers.get('x-forwarded-for')?.split(',').at(-proxies)?.trim() : undefined
  return forwarded || (headers.get(PEER_HEADER) ?? 'unknown')
}

async function count(limiter: RateLimiterMemory, key: string): Promise<void> {
  try {
    await limiter.consume(key)
  } catch (refusal) {
    if (refusal instanceof Error) throw refusal
    const retryAfterSeconds = Math.max(1, Math.ceil((refusal as RateLimiterRes).msBeforeNext / 1000))
    const minutes = Math.ceil(retryAfterSeconds / 60)
    const message = `Too many failed attempts. Try again in ${minutes === 1 ? 'a minute' : `${minutes} minutes`}.`
    throw new EthogramError('too_many', message, { retryAfterSeconds })
  }
}

/**
 * Runs one attempt, on the account `target` if there is one. It is counted first, so that parallel guesses gain
 * nothing, and given back unless it ends in a `WrongGuess`.
 * An address is stopped before it has used up the account's limit, so it cannot lock out people elsewhere.
 */
export async function attempt<Result>(
  { address, target }: { address: string; target?: string },
  work: () => Promise<Result>,
): Promise<Result> {
  const limits: [RateLimiterMemory, string][] = [[limiters.address, address]]
  if (target) limits.push([limiters.pair, `${target} ${address}`], [limiters.target, target])
  const counted: typeof limits = []
  let wasWrong = false
  try {
    for (const limit of limits) {
      counted.push(limit)
      await count(...limit)
    }
    return await work()
  } catch (error) {
    wasWrong = error instanceof WrongGuess
    throw error
  } finally {
    if (!wasWrong) for (const [limiter, key] of counted) await limiter.reward(key)
  }
}
