/** The form in which two wordings are compared: lower case, straight apostrophes and single spaces. */
export function folded(text: string): string {
  return text
    .toLowerCase()
    .replace(/[‘’ʼ]/g, "'")
    .replace(/\s{2,}|[^\S ]/g, ' ')
    .trim()
}

/** A letter or digit of a script that puts spaces between its words. In any other, a word may end anywhere. */
const SPACED =
  '[[\\p{L}\\p{N}\\p{M}]--[\\p{scx=Han}\\p{scx=Hira}\\p{scx=Kana}\\p{sc=Thai}\\p{sc=Laoo}\\p{sc=Khmr}\\p{sc=Mymr}]]'
const STARTS_SPACED = new RegExp(`^${SPACED}`, 'v')
const ENDS_SPACED = new RegExp(`${SPACED}$`, 'v')

/**
 * The source of an expression that finds this text as whole words, however it is spaced. No character is special.
 * `before` and `after` are further conditions on its surroundings, and must match no text.
 */
export function literally(text: string, { before = '', after = '' } = {}): string {
  const escaped = text
    .trim()
    .replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&')
    .replace(/[‘’ʼ]/g, "'")
    .replace(/\s+/g, '\\s{1,4}')
  const wordStart = STARTS_SPACED.test(text) ? `(?<!${SPACED})` : ''
  const wordEnd = ENDS_SPACED.test(text) ? `(?!${SPACED})` : ''
  // With the text first, the engine skips ahead to it and tests the surroundings only there.
  return `${escaped}(?<=${before}${wordStart}${escaped})${wordEnd}${after}`
}

/** Finds any of the sources, in any case. The longest is tried first, so that a quote is as full as it can be. */
export function anyOf(sources: readonly string[]): RegExp {
  return new RegExp(sources.toSorted((first, second) => second.length - first.length).join('|'), 'imv')
}
