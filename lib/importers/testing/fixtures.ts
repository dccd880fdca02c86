import type { Fields } from '../fields'
import { jsonLines } from './read'

// Made-up records in the shape of each source.

const START = Date.UTC(2026, 3, 6, 9) / 1000

export function isoAt(second: number): string {
  return new Date((START + second) * 1000).toISOString()
}

export const gpt = {
  message(role: string, content: string | Fields, fields: Fields = {}): Fields {
    const body = typeof content === 'string' ? { content_type: 'text', parts: [content] } : content
    return { author: { role }, recipient: 'all', create_time: START, content: body, ...fields }
  },
  /** One branch, with the nodes n1, n2 and so on beneath an empty root, and no lists of children. */
  chat(messages: readonly Fields[], fields: Fields = {}): Fields {
    const nodes = [null, ...messages].map((message, n) => [`n${n}`, { parent: n > 0 ? `n${n - 1}` : null, message }])
    const mapping = Object.fromEntries(nodes)
    return {
      id: 'g1',
      create_time: START,
      default_model_slug: 'gpt-x',
      current_node: `n${messages.length}`,
      mapping,
      ...fields,
    }
  },
}

export const claude = {
  root: '00000000-0000-4000-8000-000000000000',
  message(uuid: string, sender: string, content: string | Fields[], fields: Fields = {}): Fields {
    const blocks = typeof content === 'string' ? [{ type: 'text', text: content }] : content
    return { uuid, sender, created_at: isoAt(0), text: '', content: blocks, attachments: [], files: [], ...fields }
  },
  chat: (messages: readonly Fields[], fields: Fields = {}): Fields => ({
    uuid: 'c1',
    name: '',
    chat_messages: messages,
    ...fields,
  }),
}

export const code = {
  line(type: string, uuid: string, parentUuid: string | null, fields: Fields = {}): Fields {
    return { type, uuid, parentUuid, sessionId: 's1', isSidechain: false, timestamp: isoAt(0), ...fields }
  },
  user(uuid: string, parent: string | null, content: unknown, fields: Fields = {}): Fields {
    return code.line('user', uuid, parent, { message: { role: 'user', content }, ...fields })
  },
  reply(uuid: string, parent: string | null, block: string | Fields, fields: Fields = {}, id = `msg-${uuid}`): Fields {
    const content = [typeof block === 'string' ? { type: 'text', text: block } : block]
    return code.line('assistant', uuid, parent, {
      message: { id, role: 'assistant', model: 'claude-x', content },
      ...fields,
    })
  },
}

export const rollout = {
  meta: (fields: Fields = {}): Fields => ({ type: 'session_meta', payload: { id: 'r1', cwd: '/app', ...fields } }),
  turn: (fields: Fields = {}): Fields => ({ type: 'turn_context', payload: { model: 'gpt-x', ...fields } }),
  item: (type: string, fields: Fields): Fields => ({ type: 'response_item', payload: { type, ...fields } }),
  event: (type: string, fields: Fields = {}): Fields => ({ type: 'event_msg', payload: { type, ...fields } }),
  says(role: string, ...texts: string[]): Fields {
    const type = role === 'assistant' ? 'output_text' : 'input_text'
    return rollout.item('message', { role, content: texts.map((text) => ({ type, text })) })
  },
  /** Stamps the lines a second apart, except those that have a time already. */
  stamped: (lines: readonly Fields[]): Fields[] => lines.map((line, second) => ({ timestamp: isoAt(second), ...line })),
}

export function webUiChat(messages: readonly Fields[], history: Fields = {}): Fields {
  const linked = messages.map((message, n) => ({
    id: `m${n}`,
    parentId: n > 0 ? `m${n - 1}` : null,
    timestamp: START + n,
    ...message,
  }))
  const tree = Object.fromEntries(linked.map((message) => [message.id, message]))
  return {
    history: { currentId: linked.at(-1)?.id, messages: tree, ...history },
    messages: linked,
    timestamp: START * 1000,
  }
}

export const QUESTION = 'Is the café open – “today”?'
export const ANSWER = 'Until six, for €3 a cup.'
export const EXCHANGE = [`person text: ${QUESTION}`, `agent text: ${ANSWER}`]

const listed = [
  { role: 'user', content: QUESTION, created_at: isoAt(0) },
  { role: 'assistant', content: ANSWER, created_at: isoAt(1) },
]

/** The same exchange as the records of each JSON format. */
export const RECORDS: Record<string, Fields[]> = {
  chatgpt: [gpt.chat([gpt.message('user', QUESTION), gpt.message('assistant', ANSWER)])],
  'claude-ai': [
    claude.chat([
      claude.message('h', 'human', QUESTION),
      claude.message('a', 'assistant', ANSWER, { parent_message_uuid: 'h' }),
    ]),
  ],
  'claude-code': [code.user('u', null, QUESTION), code.reply('a', 'u', ANSWER)],
  codex: rollout.stamped([
    rollout.meta(),
    rollout.turn(),
    rollout.says('user', QUESTION),
    rollout.says('assistant', ANSWER),
  ]),
  'open-webui': [{ id: 'w1', chat: webUiChat(listed) }],
  messages: [{ id: 'm1', messages: listed }],
  'single-messages': listed,
  sharegpt: [
    {
      conversations: [
        { from: 'human', value: QUESTION },
        { from: 'gpt', value: ANSWER },
      ],
    },
  ],
}

export const TABLE = `conversation_id,role,content,created_at\nt1,user,${QUESTION},${isoAt(0)}\nt1,assistant,"${ANSWER}",${isoAt(1)}\n`

/** A file of each format. */
export const FILES: Record<string, string> = {
  ...Object.fromEntries(Object.entries(RECORDS).map(([format, records]) => [format, jsonLines(records)])),
  table: TABLE,
}
