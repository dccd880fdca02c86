import type { IncomingConversation } from '@/lib/conversations/incoming'

/** The chosen `value` for each question's `id`. */
export type Answers = Readonly<Record<string, string>>

export interface ReadOptions {
  /** For times that name no zone. */
  timeZone: string
  /** Overrides the source's own agent. Subagents go to `<agent>-subagent`. */
  agent?: string | null
  answers?: Answers
}

/** Something that a file leaves open, and that only its owner can settle. */
export type Question = {
  /** Short and the same on every read, so that it can be typed in a flag: `date-order`, `text-column`. */
  id: string
  file: string
  text: string
  choices: { value: string; label: string }[]
}

export type Skipped = {
  where: string
  reason: string
}

export type Detected = {
  file: string
  /** A fixed key, such as `chatgpt`. */
  format: string
  /** The format in words: "ChatGPT export". */
  label: string
  /** How it was packed or saved, if not as plain UTF-8: `zip`, `gzip`, `UTF-16`. */
  details: string[]
}

export type ReadItem =
  | { kind: 'detected'; detected: Detected }
  | { kind: 'conversation'; conversation: IncomingConversation; characters: number }
  | { kind: 'skipped'; skipped: Skipped }
  /** Never falls, and ends at the sum of the files' sizes. */
  | { kind: 'progress'; bytesRead: number }
