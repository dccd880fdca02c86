import type { Bytes } from './source'

const NEWLINE = 0x0a

export interface Line {
  /** Counts from 1, blank lines included, as an editor does. */
  number: number
  /** Null if the line is over the limit. */
  text: string | null
}

/** The lines of UTF-8 that are not empty, in bounded memory. `readline` would hold a line of any length. */
export async function* linesOf(source: Bytes, maxBytes: number): AsyncGenerator<Line> {
  // Drops a byte-order mark at the start of any line, which files joined end to end have.
  const decoder = new TextDecoder()
  let pieces: Uint8Array[] = []
  let length = 0
  let number = 0

  function keep(piece: Uint8Array): void {
    length += piece.length
    if (length <= maxBytes) pieces.push(piece)
  }
  function finish(): Line {
    const text = length <= maxBytes ? decoder.decode(Buffer.concat(pieces)) : null
    pieces = []
    length = 0
    number += 1
    return { number, text }
  }

  for await (const chunk of source) {
    let start = 0
    for (let end = chunk.indexOf(NEWLINE); end !== -1; end = chunk.indexOf(NEWLINE, start)) {
      if (end > start) keep(chunk.subarray(start, end))
      if (length > 0) yield finish()
      else number += 1
      start = end + 1
    }
    keep(chunk.subarray(start))
  }
  if (length > 0) yield finish()
}
