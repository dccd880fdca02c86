const DEFAULT_URL = 'http://127.0.0.1:4747'

/** The server has understood, and would answer the same again. */
export class Refusal extends Error {
  override name = 'Refusal'

  constructor(
    readonly status: number,
    message: string,
  ) {
    super(message)
  }
}

/** `limit` is a time in milliseconds, or a signal to give up at. */
export type Call = <Answer>(
  path: string,
  limit: number | AbortSignal,
  body?: string,
  method?: string,
) => Promise<Answer>

export const addressOf = (url: string = DEFAULT_URL): string => url.replace(/\/+$/, '')

/** Node says only "fetch failed", and keeps the reason in the cause. */
export function reasonOf(error: unknown): string {
  if (!(error instanceof Error)) return String(error)
  const { message, code } = Object(error.cause) as { message?: string; code?: string }
  const detail = message || code
  return detail ? `${error.message} (${detail})` : error.message
}

function isPassing(status: number): boolean {
  return status === 408 || status === 429 || status >= 500
}

export function callTo(url?: string, send?: typeof fetch, token?: string): Call {
  const credentials: Record<string, string> = token ? { authorization: `Bearer ${token}` } : {}
  return async <Answer>(path: string, limit: number | AbortSignal, body?: string, method = 'POST'): Promise<Answer> => {
    const response = await (send ?? fetch)(`${addressOf(url)}/api/v1${path}`, {
      method: body === undefined ? 'GET' : method,
      headers: { 'content-type': 'application/json', 'x-ethogram-client': '1', ...credentials },
      body,
      signal: typeof limit === 'number' ? AbortSignal.timeout(limit) : limit,
    })
    if (response.ok) return (await response.json()) as Answer
    const answer = (await response.json().catch(() => null)) as { error?: { message?: string } } | null
    const message = answer?.error?.message ?? `Ethogram answered with status ${response.status}.`
    throw isPassing(response.status) ? new Error(message) : new Refusal(response.status, message)
  }
}
