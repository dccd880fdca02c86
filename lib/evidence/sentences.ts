import type { Range } from './range'

const REACH = 160

/** A stop needs a space after it, so that "v1.2" and "main.go" end nothing. */
const STOP = /\n|[。！？]|(?<!\b(?:e\.g|i\.e|vs|mrs?|ms|dr))[.!?]["'”’)*_]{0,3}(?=\s)/gi
const LONGEST_STOP = 4
const SPACE = /\s/

/** The sentence or line that encloses a span, cut short at a word where it reaches far to either side. */
export function sentenceAround(text: string, start: number, end: number): Range {
  let from = sentenceStart(text, start)
  let to = sentenceEnd(text, start, end)
  while (from < start && SPACE.test(text.charAt(from))) from += 1
  while (to > end && SPACE.test(text.charAt(to - 1))) to -= 1
  return {
    start: splitsCharacter(text, from) ? from + (from < start ? 1 : -1) : from,
    end: splitsCharacter(text, to) ? to + (to > end ? -1 : 1) : to,
  }
}

/** Whether an offset falls between the halves of a surrogate pair. */
export function splitsCharacter(text: string, offset: number): boolean {
  return (text.codePointAt(offset - 1) ?? 0) > 0xffff
}

function sentenceStart(text: string, start: number): number {
  const limit = Math.max(0, start - REACH)
  const before = text.slice(limit, start)
  const stop = [...before.matchAll(STOP)].at(-1)
  if (stop) return limit + stop.index + stop[0].length
  if (limit === 0) return 0
  return limit + Math.max(0, before.search(SPACE))
}

function sentenceEnd(text: string, start: number, end: number): number {
  const limit = Math.min(text.length, end + REACH)
  // The span may end with its own stop, and the look back lets "e.g." be recognised.
  const from = Math.max(start, end - 2 * LONGEST_STOP)
  for (const stop of text.slice(from, limit + 1).matchAll(STOP)) {
    const after = from + stop.index + stop[0].length
    if (after >= end) return Math.min(after, limit)
  }
  if (limit === text.length) return limit
  let cut = limit
  while (cut >= end && !SPACE.test(text.charAt(cut))) cut -= 1
  return cut >= end ? cut : limit
}
