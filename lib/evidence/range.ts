/** UTF-16 offsets into a text; `end` is exclusive. */
export interface Range {
  start: number
  end: number
}

export function rangeOf(match: RegExpExecArray): Range {
  return { start: match.index, end: match.index + match[0].length }
}

export function rangesOf(text: string, pattern: RegExp): Range[] {
  return Array.from(text.matchAll(pattern), rangeOf)
}

/** Overwrites ranges with a one-unit filler, so that every offset still holds. They may overlap. */
export function blankOut(text: string, ranges: readonly Range[], filler: string): string {
  const pieces: string[] = []
  let done = 0
  for (const { start, end } of ranges.toSorted((a, b) => a.start - b.start)) {
    if (end <= done) continue
    const from = Math.max(start, done)
    pieces.push(text.slice(done, from), filler.repeat(end - from))
    done = end
  }
  return pieces.join('') + text.slice(done)
}
