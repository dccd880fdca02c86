/** Begins the key of every pattern that is read from the flight recorder, and so has turns in place of quotes. */
export const ACTION_KEY_PREFIX = 'action-'

export function isActionKey(pattern: string): boolean {
  return pattern.startsWith(ACTION_KEY_PREFIX)
}
