export type ImportStatus =
  'uploading' | 'queued' | 'reading' | 'observing' | 'consolidating' | 'done' | 'failed' | 'cancelled'

/** The files of one format in an import. */
export type DetectedFormat = {
  format: string
  /** "ChatGPT export". */
  label: string
  files: number
  /** How they were packed or saved, if not as plain UTF-8. */
  details: string[]
}

/** Something that a file leaves open. One answer holds for all the files of an import. */
export interface ImportQuestion {
  id: string
  file: string
  text: string
  choices: { value: string; label: string }[]
}

export interface ImportView {
  id: string
  /** The name of its one file, or of all of them together. */
  filename: string
  /** It counts what a watched folder brings in, and goes on growing after it is `done`. */
  watched: boolean
  status: ImportStatus
  /** From 0 to 1 within the current status. */
  progress: number
  detected: DetectedFormat[]
  /** What a `failed` import needs to know in order to go on. Nothing of it has been stored. */
  questions: ImportQuestion[]
  /** Usable conversations; of those, how many brought something new, and how many were deleted earlier and kept out. */
  conversations: number
  added: number
  deleted: number
  /** New messages stored, and the secrets that were masked in them. */
  messages: number
  masked: number
  /** The first 1,000 of `skippedCount`. */
  skipped: { where: string; reason: string }[]
  skippedCount: number
  error: string | null
  agents: string[]
  createdAt: string
}

export interface WatchedFolderView {
  /** Also the id of its import. */
  id: string
  path: string
  /** The server follows it whenever it runs. Otherwise an `ethogram watch` does. */
  remembered: boolean
  state: 'starting' | 'reading' | 'following' | 'unreadable'
  /** Why it is `unreadable`. */
  problem: string | null
  conversations: number
  messages: number
}

/** A folder in which a coding tool keeps its logs. It exists, and nothing in it has been read. */
export interface OfferedFolder {
  tool: string
  path: string
}

export interface WatchedFolders {
  items: WatchedFolderView[]
  next: null
  offered: OfferedFolder[]
}
