export type ErrorCode =
  'invalid' | 'not_found' | 'forbidden' | 'conflict' | 'deleted' | 'too_large' | 'upstream' | 'unavailable'

/** A refusal whose message is meant for the user and says what to do. It knows nothing of HTTP. */
export class EthogramError extends Error {
  override name = 'EthogramError'

  constructor(
    readonly code: ErrorCode,
    message: string,
    options?: ErrorOptions,
  ) {
    super(message, options)
  }
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error)
}
