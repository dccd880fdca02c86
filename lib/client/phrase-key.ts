/** Begins the key of every pattern that was discovered as a stock phrase. */
export const PHRASE_KEY_PREFIX = 'phrase-'

export function isPhraseKey(pattern: string): boolean {
  return pattern.startsWith(PHRASE_KEY_PREFIX)
}
