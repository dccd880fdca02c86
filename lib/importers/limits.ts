export const MB = 1024 * 1024
export const GB = 1024 * MB

/** Each is far above real use, and is listed in docs/formats.md. */
export const LIMITS = {
  /** One line, row or item of a JSON list. */
  recordBytes: 64 * MB,
  jsonDepth: 1000,
  /** The text of a coding log, which must be held whole to find its live branch. */
  logCharacters: 64_000_000,
  unreadableInARow: 10_000,
  /** All that one file unpacks to, not counting media. */
  unpackedBytes: 50 * GB,
  /** How many times its packed size anything may grow to, once it is past `freelyUnpackedBytes`. */
  inflation: 500,
  freelyUnpackedBytes: 256 * MB,
  /** Archives and compression, one inside another. */
  layers: 4,
  /** Files to read in one zip and those inside it, not counting media. */
  archivedFiles: 50_000,
  zstdWindowBytes: 128 * MB,
} as const
