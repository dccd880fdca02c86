import type { Part } from '@/lib/conversations/turn'

// Not white space, because Chinese, Japanese and Thai are written without it.
const segmenter = new Intl.Segmenter(undefined, { granularity: 'word' })

/** The segmenter's time grows faster than its input, so it is given long texts a piece at a time. */
const PIECE_LENGTH = 1000

/** Whether the parts hold at least this many words. Injected context is nobody's speech, and does not count. */
export function hasWords(parts: readonly Part[], wanted: number): boolean {
  let missing = wanted
  for (const { kind, text } of parts) {
    if (kind === 'context') continue
    for (let start = 0; start < text.length && missing > 0; start += PIECE_LENGTH) {
      for (const { isWordLike } of segmenter.segment(text.slice(start, start + PIECE_LENGTH))) {
        if (isWordLike) missing -= 1
        if (missing === 0) return true
      }
    }
  }
  return missing <= 0
}
