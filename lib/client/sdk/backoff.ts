const FIRST_RETRY_MS = 250
const LONGEST_RETRY_MS = 30_000

export function backoffMs(earlierFailures: number): number {
  return Math.min(FIRST_RETRY_MS * 2 ** earlierFailures, LONGEST_RETRY_MS)
}
