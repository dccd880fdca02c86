import { z } from 'zod'
import type { IncomingConversation } from '@/lib/conversations/incoming'
import { type Fields, isFields } from '../fields'
import { folded } from '../keywords'
import { readNative } from '../native'
import { payloadText } from '../parts'
import { eachRecord, type Format, type Reading } from './format'
import { isMessage, lookUp, messagesIn, nativeConversation, nativeMessage, roleWordOf } from './synonyms'

const CALL_ROLES = ['functioncall', 'toolcall']

const callSchema = z.object({ name: z.string(), arguments: z.unknown().optional() })

function isCall(message: unknown): boolean {
  return isFields(message) && CALL_ROLES.includes(folded(roleWordOf(message) ?? ''))
}

/** A call is the JSON of one `{name, arguments}` or of several. Anything else is kept as the model wrote it. */
function callsIn(value: unknown): z.infer<typeof callSchema>[] {
  try {
    return z.array(callSchema).parse([typeof value === 'string' ? JSON.parse(value) : value].flat())
  } catch {
    return [{ name: 'function', arguments: payloadText(value) }]
  }
}

/** Calls have no ids here. Each result answers the earliest call of the latest message that is still unanswered. */
function withCalls(messages: readonly unknown[]): unknown[] {
  let unanswered: string[] = []
  return messages.map((raw, place) => {
    const message = nativeMessage(raw)
    if (!isFields(message)) return message
    if (message.role === 'tool') return { ...message, tool_call_id: message.tool_call_id ?? unanswered.shift() }
    if (!isCall(raw)) return message
    const calls = callsIn(message.content).map((call, index) => ({ id: `${place}.${index}`, function: call }))
    unanswered = calls.map(({ id }) => id)
    return { ...message, role: 'assistant', content: null, tool_calls: calls }
  })
}

/** A preference set keeps the final reply apart, or the whole exchange. The rejected one is never read. */
function withChosen(record: Fields): unknown[] {
  const find = lookUp(record)
  const prompt = find(['prompt'])
  const chosen = find(['chosen'])
  const opening = typeof prompt === 'string' ? [{ from: 'human', value: prompt }] : messagesIn(prompt)
  const listed = messagesIn(record) ?? opening ?? []
  const ending = typeof chosen === 'string' ? [{ from: 'gpt', value: chosen }] : [chosen].flat().filter(isMessage)
  const roleAt = (list: unknown[], index: number): unknown =>
    (nativeMessage(list.at(index)) as Fields | undefined)?.role
  if (roleAt(ending, 0) === 'user' || roleAt(ending, 0) === 'system') return ending
  return roleAt(listed, -1) === 'assistant' ? listed : [...listed, ...ending]
}

function read(value: unknown, { options, clock }: Reading): IncomingConversation {
  const messages = withCalls(isFields(value) ? withChosen(value) : (messagesIn(value) ?? []))
  const conversation = nativeConversation(value, messages)
  return readNative({ ...conversation, agent: conversation.agent ?? 'sharegpt' }, options, clock)
}

function recognises(value: unknown): boolean {
  if (isFields(value) && 'chosen' in value && 'rejected' in value) return true
  return (
    messagesIn(value)?.some(
      (message) => isFields(message) && (('from' in message && !('role' in message)) || isCall(message)),
    ) ?? false
  )
}

export const shareGpt: Format = { key: 'sharegpt', label: 'ShareGPT', recognises, open: eachRecord(read) }
