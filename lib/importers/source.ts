export type Bytes = AsyncIterable<Uint8Array>

/** A file to import, wherever it is kept. A zip is read from its end, so any range may be asked for, and again. */
export interface SourceFile {
  /** Its path within what the user chose, with forward slashes: `logs/session.jsonl`. */
  name: string
  size: number
  /** The bytes from `start` up to, but not including, `end`. */
  read(start: number, end: number): Bytes
}

const PIECE_BYTES = 64 * 1024

export function sourceOfBytes(name: string, bytes: Uint8Array): SourceFile {
  return {
    name,
    size: bytes.length,
    async *read(start, end) {
      for (let at = start; at < end; at += PIECE_BYTES) yield bytes.subarray(at, Math.min(at + PIECE_BYTES, end))
    },
  }
}
