export const COOKIE_PREFIX = 'ethogram'

const SESSION_COOKIE = new RegExp(`(^|;\\s*)(__Secure-)?${COOKIE_PREFIX}\\.session_token=[^;]`)
const OPEN_PATH = /^\/(_next\/|icon\.svg$|favicon\.ico$|metrics$|(setup|sign-in|invitation)$)/

export const hasSessionCookie = (headers: Headers): boolean => SESSION_COOKIE.test(headers.get('cookie') ?? '')

/**
 * Where to send a browser that asks for a page of a server with accounts, or null to serve it.
 * Pages hold no data, so having a cookie is enough here. The routes that they call check it.
 */
export function detourFor({ pathname, search }: URL, headers: Headers, hasOwner: boolean): string | null {
  if (OPEN_PATH.test(pathname)) return null
  if (!hasOwner) return '/setup'
  if (hasSessionCookie(headers)) return null
  return pathname === '/' ? '/sign-in' : `/sign-in?${new URLSearchParams({ next: pathname + search })}`
}
