export interface ImportView {
  id: string
  filename: string
  status: 'uploading' | 'queued' | 'reading' | 'observing' | 'consolidating' | 'done' | 'failed'
  /** From 0 to 1 within the current status. */
  progress: number
  /** Usable conversations in the file; of those, how many brought something new, and how many were deleted earlier and kept out. */
  conversations: number
  added: number
  deleted: number
  /** New messages stored. */
  messages: number
  /** The first 1,000 of `skippedCount`. */
  skipped: { where: string; reason: string }[]
  skippedCount: number
  error: string | null
  agents: string[]
  createdAt: string
}
