import { messageOf } from '@/lib/common/errors'

type Role = 'user' | 'assistant' | 'system'

/** Only as much of a conversation as the panel needs to know. The server checks the rest. */
export interface Exchange {
  agent?: unknown
  messages: unknown[]
}

export type Parsed = { ok: true; exchange: Exchange } | { ok: false; problem: string }

const LABELS: Record<Role, string[]> = {
  user: ['user', 'human', 'me', 'you', 'person', 'customer', 'prompt', 'q'],
  assistant: [
    'assistant',
    'ai',
    'bot',
    'chatbot',
    'agent',
    'model',
    'chatgpt',
    'gpt',
    'claude',
    'gemini',
    'copilot',
    'a',
  ],
  system: ['system'],
}

/** "User:", "**User:**", "**User**:", "### User:", "You said:" and "[User]:". */
const LABELLED_LINE = /^\s*(?:#{1,6} )?(\*\*|__)?\[?([^:：*[\]]{1,60}?)\]?(?: said)?(?:\1[:：]|[:：]\1)(.*)$/i
const FENCE = /^\s*(```|~~~)/

const NEEDS_LABELS = 'Start each turn on a new line with who is speaking, such as “User:” or “Assistant:”.'
const NEEDS_REPLY = 'There is no reply to read. Add what the assistant said, on a line starting with “Assistant:”.'

function refuse(problem: string): Parsed {
  return { ok: false, problem }
}

function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null
}

function parseJson(text: string): Parsed {
  let value: unknown
  try {
    value = JSON.parse(text)
  } catch (error) {
    return refuse(
      `This looks like JSON but cannot be read (${messageOf(error)}). For several conversations, use a file.`,
    )
  }

  const conversation = Array.isArray(value) ? { messages: value } : value
  if (!isObject(conversation) || !Array.isArray(conversation.messages)) {
    return refuse('A JSON conversation needs a “messages” list, each with a “role” and a “content”.')
  }
  const { messages } = conversation
  if (!messages.some((message) => isObject(message) && message.role === 'assistant')) {
    return refuse('There is no reply to read: no message has the role “assistant”.')
  }
  return { ok: true, exchange: { ...conversation, messages } }
}

function roleOf(label: string, agent: string): Role | undefined {
  const roles = Object.keys(LABELS) as Role[]
  return roles.find((role) => LABELS[role].includes(label)) ?? (label === agent.toLowerCase() ? 'assistant' : undefined)
}

function parseText(text: string, agent: string): Parsed {
  const turns: { role: Role; lines: string[] }[] = []
  const labelsInUse = new Map<Role, string>()
  let fenced = false

  for (const line of text.split(/\r\n?|\n/)) {
    const match = fenced ? null : LABELLED_LINE.exec(line)
    const label = match?.[2]?.trim().toLowerCase()
    const role = label ? roleOf(label, agent) : undefined
    // A speaker keeps one label, so a line such as "Model: T-800" inside a reply does not start a new turn.
    const starts = label && role && (labelsInUse.get(role) ?? label) === label
    const words = starts ? (match?.[3] ?? '') : line

    if (starts) {
      labelsInUse.set(role, label)
      turns.push({ role, lines: [] })
    }
    const turn = turns.at(-1)
    if (!turn) return refuse(NEEDS_LABELS)
    turn.lines.push(words)
    if (FENCE.test(words)) fenced = !fenced
  }

  const messages = turns
    .map(({ role, lines }) => ({ role, content: lines.join('\n').trim() }))
    .filter(({ content }) => content !== '')
  return messages.some(({ role }) => role === 'assistant') ? { ok: true, exchange: { messages } } : refuse(NEEDS_REPLY)
}

/** Reads "User: … / Assistant: …" text, or a JSON conversation. `agent` names it, and also serves as a label. */
export function parseExchange(input: string, agent = ''): Parsed {
  const text = input.trim()
  if (text === '') return refuse('Type or paste an exchange first.')

  const name = agent.trim()
  const parsed = /^(\{|\[\s*[{\]])/.test(text) ? parseJson(text) : parseText(text, name)
  return parsed.ok && name !== '' ? { ok: true, exchange: { ...parsed.exchange, agent: name } } : parsed
}
