import type { Dialect } from '@/lib/client/views/connect'
import { anthropicMessages } from './anthropic-messages'
import { chatCompletions } from './chat-completions'
import type { Protocol } from './protocol'
import { responses } from './responses'

const BY_PATH = new Map([
  ['chat/completions', chatCompletions],
  ['responses', responses],
  ['messages', anthropicMessages],
])

/** `path` follows `/v1/`. Null for a call that is forwarded and not recorded, such as a list of models. */
export function protocolOf(method: string, path: string): Protocol | null {
  return (method === 'POST' && BY_PATH.get(path)) || null
}

export function dialectOf(path: string, headers: Headers): Dialect {
  if (BY_PATH.has(path)) return BY_PATH.get(path) === anthropicMessages ? 'anthropic' : 'openai'
  return headers.has('anthropic-version') ? 'anthropic' : 'openai'
}
