import type { ErrorBody } from '@/lib/client/api'

export type SearchValues = Record<string, string | number | boolean | null | undefined>

export class ApiError extends Error {
  override name = 'ApiError'

  /** `status` is null when no answer came at all. */
  constructor(
    readonly status: number | null,
    message: string,
  ) {
    super(message)
  }
}

export function isNotFound(error: unknown): boolean {
  return error instanceof ApiError && error.status === 404
}

export function isSignedOut(error: unknown): boolean {
  return error instanceof ApiError && error.status === 401
}

let workspaceId: string | undefined

/** Another tab may move the session. Until this one has followed, what it sends must not land in the other workspace. */
export function keepToWorkspace(id: string | undefined): void {
  workspaceId = id
}

export function workspaceHeaders(): Record<string, string> {
  return workspaceId ? { 'x-ethogram-workspace': workspaceId } : {}
}

export function unreachable(): ApiError {
  return new ApiError(null, 'Ethogram is not answering. Check that it is still running.')
}

/** The server's own words where it gave any. A proxy in between may answer with anything. */
export function refusal(status: number, body: Partial<ErrorBody> | null): ApiError {
  return new ApiError(status, body?.error?.message ?? `Ethogram answered with status ${status}.`)
}

export function apiUrl(path: string, parameters: SearchValues = {}): string {
  const search = new URLSearchParams()
  for (const [name, value] of Object.entries(parameters)) {
    if (value !== null && value !== undefined && value !== '') search.set(name, String(value))
  }
  return search.size > 0 ? `/api/v1${path}?${search}` : `/api/v1${path}`
}

export function agentRoute(agent: string, rest = ''): string {
  return `/agents/${encodeURIComponent(agent)}${rest}`
}

async function send<Answer>(url: string, init: RequestInit): Promise<Answer> {
  // `/me` is how a tab learns where the session is now.
  const headers = { ...(url !== apiUrl('/me') && workspaceHeaders()), ...init.headers }
  const response = await fetch(url, { ...init, headers }).catch((error: unknown) => {
    throw init.signal?.aborted ? error : unreachable()
  })
  if (!response.ok) throw refusal(response.status, await response.json().catch(() => null))
  return response.json()
}

export function get<Answer>(path: string, signal: AbortSignal, parameters?: SearchValues): Promise<Answer> {
  return send(apiUrl(path, parameters), { signal })
}

export function post<Answer>(path: string, body: object = {}, parameters?: SearchValues): Promise<Answer> {
  return send(apiUrl(path, parameters), {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify(body),
  })
}

export function patch<Answer>(path: string, body: object): Promise<Answer> {
  return send(apiUrl(path), {
    method: 'PATCH',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify(body),
  })
}

export function put<Answer>(path: string, body?: object): Promise<Answer> {
  return send(apiUrl(path), { method: 'PUT', body: body && JSON.stringify(body) })
}

export function remove<Answer>(path: string): Promise<Answer> {
  return send(apiUrl(path), { method: 'DELETE' })
}
