export const SETUP_PATH = '/setup'
export const SIGN_IN_PATH = '/sign-in'
export const ACCOUNT_PATH = '/account'
export const MEMBERS_PATH = '/members'
export const TOKENS_PATH = '/tokens'

/** The pages that someone sees before they are let in. */
export const DOOR_PATHS: string[] = [SETUP_PATH, SIGN_IN_PATH, '/invitation']

export function signInPath(next: string): string {
  return next === '/' ? SIGN_IN_PATH : `${SIGN_IN_PATH}?${new URLSearchParams({ next })}`
}

/** Where to go after signing in. Anyone can write `next` into a link, so it may only lead within this server. */
export function returnAddress(next: string | null, origin: string): string {
  const url = next !== null && URL.canParse(next, origin) ? new URL(next, origin) : null
  return url?.href.startsWith(`${origin}/`) ? url.href : `${origin}/`
}
