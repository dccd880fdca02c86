import type { EditionEntry } from './self-model'

export interface Core {
  name: string
  /** Told to the core in the second person: what it attends to. */
  temperament: string
}

export const CORE_BOUNDS = { fewest: 3, most: 6, nameLength: 40, temperamentLength: 600 }

export const MOST_SIBLINGS = 3

export interface CoresView {
  cores: Core[]
  /** Nobody has edited them. */
  standard: boolean
}

export interface ChatRequest {
  /** Without one, those who have not answered the conversation's last message do so now. */
  message?: string
  conversation?: string
  /** Agents that answer after the one addressed, each having read the replies before its own. */
  siblings?: string[]
  /** Puts the last message again, and leaves its earlier replies out of every later prompt. */
  again?: boolean
}

/** `cut-off` ran into the limit on its length, and `broken` lost its model on the way. */
export type Ending = 'finished' | 'stopped' | 'cut-off' | 'broken'

/** More of a text that is arriving. It replaces whatever was given from the offset `at` on. */
export interface Growth {
  at: number
  text: string
}

/** One line of the chat route's answer. After `begin`, events belong to that agent until its `reply` or `failed`. */
export type ChatEvent =
  | { type: 'conversation'; id: string }
  | { type: 'begin'; agent: string; cores: string[] }
  | ({ type: 'core'; name: string } & Growth)
  | { type: 'core-end'; name: string; problem: string | null }
  | ({ type: 'text' } & Growth)
  | { type: 'reply'; agent: string; turnId: string; text: string; ending: Ending }
  | { type: 'failed'; agent: string; cause: string; message: string }

export interface ToldEntry extends EditionEntry {
  /** Null if the entry has since been derived away. */
  entryId: string | null
  /** The reply speaks of it. */
  mentioned: boolean
}

export interface ChatMessage {
  kind: 'message'
  id: string
  at: string
  text: string
  /** The retention period has erased its text. */
  expired: boolean
}

export interface ChatReplyView {
  kind: 'reply'
  id: string
  at: string
  text: string
  expired: boolean
  agent: string
  model: string | null
  reasoning: string | null
  cores: { name: string; text: string }[]
  failedCores: { name: string; problem: string }[]
  ending: Ending
  superseded: boolean
  /** What the cores were given. Null before the agent's first edition. */
  edition: { id: string; day: string; entries: ToldEntry[] } | null
}

export interface ChatView {
  id: string
  turns: (ChatMessage | ChatReplyView)[]
}

export interface ChatListing {
  id: string
  opening: string
  expired: boolean
  startedAt: string
}
