import { type Fields, isFields, label } from '../fields'
import { folded, namesOf, roleOf } from '../keywords'
import { readTime } from '../times'

// Programs and data sets rename the keys and roles of a message list. This gives them their native names.

const ROLE = namesOf('role')
const TEXT = namesOf('text')
const TIME = namesOf('time')
const SURE_TIME = ['createdat', 'timestamp']
const MODEL = namesOf('model')
const REASONING = namesOf('reasoning')
const CONVERSATION_ID = namesOf('conversation').filter((name) => name.endsWith('id'))
const LIST = [
  'messages',
  'conversations',
  'conversation',
  'dialog',
  'dialogue',
  'turns',
  'chat',
  'history',
  'transcript',
]

/** Looks up the first of several folded names that an object has a value for. */
export function lookUp(fields: Fields): (names: readonly string[]) => unknown {
  const values = new Map(Object.entries(fields).map(([key, value]) => [folded(key), value]))
  return (names) => {
    const name = names.find((each) => values.get(each) != null) ?? names.find((each) => values.has(each))
    return name === undefined ? undefined : values.get(name)
  }
}

export function roleWordOf(message: Fields): string | undefined {
  const role = lookUp(message)(ROLE)
  const word = isFields(role) ? role.role : role
  return typeof word === 'string' ? word : undefined
}

export function isMessage(value: unknown): value is Fields {
  return isFields(value) && roleWordOf(value) !== undefined && lookUp(value)([...TEXT, 'toolcalls']) !== undefined
}

export function messagesIn(conversation: unknown): unknown[] | undefined {
  if (!isFields(conversation))
    return Array.isArray(conversation) && conversation.some(isMessage) ? conversation : undefined
  if (Array.isArray(conversation.messages)) return conversation.messages
  const find = lookUp(conversation)
  return LIST.map((name) => find([name])).find((list): list is unknown[] => Array.isArray(list) && list.some(isMessage))
}

export function conversationIdOf(fields: Fields): unknown {
  return lookUp(fields)(CONVERSATION_ID)
}

/** Unknown fields are ignored, and one called "time" may as well hold a duration. */
function timeIfAny(value: unknown): string | number | undefined {
  if (typeof value !== 'string' && typeof value !== 'number') return undefined
  return (readTime(value, 'UTC') ?? readTime(value, 'UTC', 'day-first')) ? value : undefined
}

export function nativeMessage(message: unknown): unknown {
  if (!isFields(message)) return message
  const find = lookUp(message)
  // Some libraries call the role `type`, which is too common a key to recognise a message by.
  const word = roleWordOf(message) ?? (typeof message.type === 'string' ? roleOf(message.type) : undefined)
  const reasoning = find(REASONING)
  const time = find(SURE_TIME) ?? timeIfAny(find(TIME))
  return {
    ...message,
    role: word === undefined ? word : (roleOf(word) ?? word),
    content: 'content' in message ? message.content : find([...TEXT, 'parts']),
    created_at: time === '' ? null : time,
    model: message.model ?? label.parse(find(MODEL)),
    reasoning: typeof reasoning === 'string' ? reasoning : null,
    tool_calls: find(['toolcalls']),
    tool_call_id: find(['toolcallid']),
    is_error: find(['iserror']),
  }
}

/** Takes messages that already have their native names. */
export function nativeConversation(conversation: unknown, messages: readonly unknown[]): Fields {
  const fields = isFields(conversation) ? conversation : {}
  const find = lookUp(fields)
  const [first, ...rest] = messages
  const startedAt = timeIfAny(find(TIME))
  const isUndated = isFields(first) && first.created_at == null
  return {
    id: find(['id', ...CONVERSATION_ID]),
    agent: find(['agent']),
    model: fields.model ?? label.parse(find(MODEL)),
    system: find(['system', 'systemprompt']),
    messages: isUndated && startedAt ? [{ ...first, created_at: startedAt }, ...rest] : messages,
  }
}
