import { z } from 'zod'
import { parse } from '@/lib/common/parse'
import type { IncomingConversation, NewPart } from '@/lib/conversations/incoming'
import { contentParts, contentSchema } from '../content-blocks'
import { detail, identifier, isFields, label, time } from '../fields'
import { roleOf } from '../keywords'
import { asContext, type Body, mark, messagesOf, partIfAny } from '../parts'
import { currentBranch } from './branch'
import { conversationOf, eachRecord, type Format, type Reading, timeOf } from './format'
import { embeddedParts } from './open-webui-details'
import { itemParts, itemSchema } from './response-items'

const messageSchema = z.object({
  id: identifier,
  parentId: identifier,
  childrenIds: detail(z.array(identifier)),
  // A message that was only ever marked as done has no role, and no content either.
  role: z.string().nullish(),
  content: contentSchema.optional(),
  output: detail(z.array(itemSchema)),
  model: label,
  timestamp: time,
  files: detail(z.array(z.object({ name: label, type: label }))),
  error: detail(z.object({ content: z.string() })),
})

const chatSchema = z.object({
  id: identifier,
  timestamp: time,
  models: detail(z.array(label)),
  params: detail(z.object({ system: z.string() })),
  history: z.object({ currentId: identifier, messages: z.record(z.string(), messageSchema).nullish() }).nullish(),
})

const flatSchema = z.object({ messages: z.array(messageSchema).default([]) })
const wrapperSchema = z.object({ id: identifier, created_at: time, chat: z.unknown().optional() })

type ChatMessage = z.infer<typeof messageSchema>

function agentParts({ content, output, error }: ChatMessage, reading: Reading): NewPart[] {
  const listed = (output ?? []).flatMap((item) => {
    const parts = itemParts(item)
    if (!parts) reading.note('A reply has output of a type that is not known, which was left out.')
    return parts ?? []
  })
  const embedded = typeof content === 'string' ? embeddedParts(content) : contentParts(content)
  // The two overlap, so the content gives only the kinds of part that the output lacks.
  const missing = embedded.filter(({ kind }) => !listed.some((each) => each.kind === kind))
  return [...listed, ...missing, ...partIfAny('context', error?.content)]
}

function bodyOf(message: ChatMessage, reading: Reading): Body {
  const role = roleOf(message.role ?? '')
  if (role === 'assistant') return { from: 'agent', parts: agentParts(message, reading) }
  const files = (message.files ?? []).map(({ name, type }) => mark(name ? `file: ${name}` : (type ?? 'attachment')))
  const parts = [...files, ...contentParts(message.content)]
  if (!role && parts.length > 0) reading.note('A message has a role that is not known, and was kept as context.')
  return role === 'user' ? { from: 'person', parts } : asContext(parts)
}

function read(value: unknown, reading: Reading): IncomingConversation {
  const wrapper = parse(wrapperSchema, value)
  const chat = parse(chatSchema, wrapper.chat ?? value)
  const nodeOf = (id: string, message: ChatMessage) => {
    return {
      id,
      parentId: message.parentId,
      childIds: message.childrenIds,
      at: timeOf(message.timestamp, reading),
      message,
    }
  }
  const tree = Object.entries(chat.history?.messages ?? {}).map(([id, message]) =>
    nodeOf(identifier.parse(id) ?? '', message),
  )
  // The flat list is a second copy of the branch, and so is read only where there is no tree.
  const branch =
    tree.length > 0
      ? currentBranch(tree, chat.history?.currentId, reading)
      : parse(flatSchema, wrapper.chat ?? value).messages.map((message) => nodeOf(message.id ?? '', message))

  const messages = branch.flatMap(({ id, at, message }) => {
    return messagesOf([bodyOf(message, reading)], {
      id: id || null,
      statedAt: at,
      model: message.model ?? chat.models?.[0],
    })
  })
  const system = messagesOf([{ from: 'system', parts: partIfAny('context', chat.params?.system) }], {
    statedAt: branch[0]?.at,
  })
  const agent = reading.options.agent ?? 'open-webui'
  const startedAt = timeOf(wrapper.created_at ?? chat.timestamp, reading)
  return conversationOf({ externalId: wrapper.id ?? chat.id, agent, startedAt }, [...system, ...messages])
}

function recognises(value: unknown): boolean {
  if (!isFields(value)) return false
  if (isFields(value.chat)) return isFields(value.chat.history) || Array.isArray(value.chat.messages)
  return isFields(value.history) && isFields(value.history.messages)
}

export const openWebUi: Format = { key: 'open-webui', label: 'Open WebUI export', recognises, open: eachRecord(read) }
