export type ErrorCode =
  | 'invalid'
  | 'not_found'
  | 'unauthenticated'
  | 'forbidden'
  | 'conflict'
  | 'deleted'
  | 'too_large'
  | 'too_many'
  | 'upstream'
  | 'unavailable'

interface RefusalOptions extends ErrorOptions {
  /** How long the caller should wait before trying again. */
  retryAfterSeconds?: number
}

/** A refusal whose message is meant for the user and says what to do. It knows nothing of HTTP. */
export class EthogramError extends Error {
  override name = 'EthogramError'
  readonly retryAfterSeconds: number | undefined

  constructor(
    readonly code: ErrorCode,
    message: string,
    options?: RefusalOptions,
  ) {
    super(message, options)
    this.retryAfterSeconds = options?.retryAfterSeconds
  }
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error)
}
