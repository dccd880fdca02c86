export interface ToolCall {
  id: string
  function?: { name: string; arguments: string }
  custom?: { name: string; input: string }
}

/** A message in OpenAI's chat shape, so that those of its SDK can be passed as they are. */
export interface Message {
  role: 'user' | 'assistant' | 'tool' | 'function' | 'system' | 'developer'
  content?: string | readonly { type: string; text?: string }[] | null
  /** Given for you if left out, like the time. */
  id?: string
  created_at?: string
  /** On an assistant's message, a sibling that spoke in place of the agent. */
  name?: string
  model?: string
  reasoning_content?: string | null
  cores?: readonly { name: string; content: string }[]
  tool_calls?: readonly ToolCall[]
  tool_call_id?: string
  is_error?: boolean
}

export interface RecordOptions {
  model?: string
  /** The last reply is complete, so the observer need not wait to judge how it ended. */
  ended?: boolean
}

export interface EditionEntry {
  pattern: string
  statement: string
  state: 'established' | 'fading'
  hits: number
  opportunities: number
}

/** What an agent may be told about itself. */
export interface Edition {
  /** For the system prompt. Empty when nothing is believed. */
  text: string
  entries: EditionEntry[]
}

export interface EthogramOptions {
  agent: string
  /** Default: http://127.0.0.1:4747 */
  url?: string
  /** An API token, for a server that has accounts. */
  token?: string
  /** Hears of whatever went wrong, since nothing is thrown. Default: a warning on the console. */
  onError?: (error: Error) => void
  /** How long recorded messages wait for others to be sent with. Default: 250. */
  batchMs?: number
  /** How long `edition` may hold up a reply. Default: 1,000. */
  editionTimeoutMs?: number
  /** The oldest unsent messages are dropped beyond this many characters. Default: 32 million. */
  maxQueuedCharacters?: number
  fetch?: typeof fetch
}
