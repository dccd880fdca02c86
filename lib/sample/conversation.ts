export interface SampleToolCall {
  id: string
  type: 'function'
  function: { name: string; arguments: string }
}

/** A message in the native conversation format. */
export interface SampleMessage {
  role: 'user' | 'assistant' | 'tool'
  content: string
  id?: string
  created_at?: string
  /** Set, with `model`, only when a sibling speaks in another agent's conversation. */
  name?: string
  model?: string
  reasoning_content?: string
  cores?: { name: string; content: string }[]
  tool_calls?: SampleToolCall[]
  tool_call_id?: string
  is_error?: boolean
}

export interface SampleConversation {
  id: string
  agent: string
  model: string
  messages: SampleMessage[]
}

/** A person's message and the whole reply to it. */
export type Exchange = SampleMessage[]

export function exchange(ask: string, ...reply: SampleMessage[]): Exchange {
  return [{ role: 'user', content: ask }, ...reply]
}

export function says(
  content: string,
  thinking: Pick<SampleMessage, 'reasoning_content' | 'cores'> = {},
): SampleMessage {
  return { role: 'assistant', content, ...thinking }
}
