import { z } from 'zod'
import { parse } from '@/lib/common/parse'
import type { IncomingConversation, Message, NewPart } from '@/lib/conversations/incoming'
import { detail, flag, identifier, isFields, keyword, label, time, words } from '../fields'
import { asContext, type Body, mark, messagesOf, part, partIfAny } from '../parts'
import { currentBranch } from './branch'
import { conversationOf, eachRecord, type Format, type Reading, timeOf } from './format'

const CITATION = /\ue200[^\ue200\ue201]*\ue201|[\ue200-\ue204]/g
const INJECTED_TYPES = ['user_editable_context', 'model_editable_context']

const piece = z.union([z.string(), z.object({ content_type: label, text: detail(z.string()) }), z.null()])

const contentSchema = z.object({
  content_type: detail(keyword),
  parts: z.array(piece).nullish(),
  thoughts: z.array(z.object({ summary: words, content: words })).nullish(),
  content: detail(z.string()),
  text: words,
  result: detail(z.string()),
  user_profile: words,
  user_instructions: words,
  model_set_context: words,
})

const messageSchema = z.object({
  author: z.object({ role: keyword, name: label }),
  recipient: label,
  channel: detail(keyword),
  create_time: time,
  content: contentSchema.nullish(),
  metadata: detail(
    z.object({
      model_slug: label,
      is_visually_hidden_from_conversation: flag,
      attachments: detail(z.array(z.object({ name: label }))),
      aggregate_result: detail(z.object({ status: keyword })),
    }),
  ),
})

const nodeSchema = z.object({
  parent: identifier,
  children: detail(z.array(identifier)),
  message: z.unknown().optional(),
})

const conversationSchema = z.object({
  id: identifier,
  conversation_id: identifier,
  create_time: time,
  default_model_slug: label,
  current_node: identifier,
  mapping: z.record(z.string(), nodeSchema.nullable()),
})

type ChatMessage = z.infer<typeof messageSchema>

/** The reply that is under way. Calls have no ids of their own, so a result answers the latest. */
interface Reply {
  latestCallId: string | null
}

function textParts(text: string | null | undefined): NewPart[] {
  return partIfAny('text', text?.replace(CITATION, ''))
}

function contentParts({ content }: ChatMessage): NewPart[] {
  if (!content) return []
  const pieces = (content.parts ?? []).flatMap((each) => {
    if (each === null || typeof each === 'string') return textParts(each)
    if (typeof each.text === 'string') return textParts(each.text)
    return [mark(each.content_type?.replace(/_asset_pointer$/, '') ?? 'attachment')]
  })
  const thoughts = (content.thoughts ?? []).flatMap(({ summary, content: thought }) => {
    return partIfAny('reasoning', [summary, thought].filter(Boolean).join('\n\n').replace(CITATION, ''))
  })
  const { text, result, user_profile, user_instructions, model_set_context } = content
  const fields = [content.content, text, result, user_profile, user_instructions, model_set_context]
  return [...thoughts, ...pieces, ...fields.flatMap(textParts)]
}

function joined(parts: readonly NewPart[]): string {
  return parts.map(({ text }) => text).join('\n')
}

function errorFlag({ content, metadata }: ChatMessage): boolean | null {
  if (content?.content_type === 'system_error') return true
  return metadata?.aggregate_result ? metadata.aggregate_result.status !== 'success' : null
}

function agentParts(message: ChatMessage, parts: NewPart[], id: string): NewPart[] {
  const { recipient, channel, content } = message
  if (recipient && recipient.toLowerCase() !== 'all')
    return [part('tool_call', joined(parts), { name: recipient, callId: id })]
  if (content?.content_type === 'reasoning_recap') return asContext(parts).parts
  return channel === 'analysis' ? partIfAny('reasoning', joined(parts)) : parts
}

function bodyOf(message: ChatMessage, id: string, reply: Reply | null, reading: Reading): Body {
  const { author, content, metadata } = message
  const parts = contentParts(message)
  const isHidden =
    metadata?.is_visually_hidden_from_conversation || INJECTED_TYPES.includes(content?.content_type ?? '')
  if (isHidden || author.role === 'system' || author.role === 'developer') return asContext(parts)
  if (author.role === 'assistant') return { from: 'agent', parts: agentParts(message, parts, id) }
  if (author.role === 'user') {
    const files = (metadata?.attachments ?? []).map(({ name }) => mark(`file: ${name ?? 'unnamed'}`))
    return { from: 'person', parts: [...files, ...parts] }
  }
  if (author.role !== 'tool') {
    reading.note('A message has a role that is not known, and was kept as context.')
    return asContext(parts)
  }
  const callId = reply?.latestCallId ?? null
  if (parts.length === 0 && callId === null) return asContext([])
  const result = part('tool_result', joined(parts), { name: author.name ?? null, callId, isError: errorFlag(message) })
  // ChatGPT runs some tools unasked, before the agent speaks. Their results open the reply and do not join the last one.
  return { from: reply ? 'tool' : 'agent', parts: [result] }
}

function read(value: unknown, reading: Reading): IncomingConversation {
  const chat = parse(conversationSchema, value)
  const nodes = Object.entries(chat.mapping).map(([id, node]) => {
    const at = isFields(node?.message) ? timeOf(time.parse(node.message.create_time), reading) : null
    return {
      id: identifier.parse(id) ?? '',
      parentId: node?.parent,
      childIds: node?.children,
      at,
      message: node?.message,
    }
  })

  const messages: Message[] = []
  let reply: Reply | null = null
  for (const { id, at, message: raw } of currentBranch(nodes, chat.current_node, reading)) {
    if (raw === null || raw === undefined) continue
    const { data: message } = messageSchema.safeParse(raw)
    if (!message) {
      reading.note('A message is not in the shape of ChatGPT’s, and was left out.')
      continue
    }
    const body = bodyOf(message, id, reply, reading)
    if (body.from === 'person') reply = null
    if (body.from === 'agent' && body.parts[0]) reply = { latestCallId: body.parts[0].callId }
    messages.push(
      ...messagesOf([body], { id, statedAt: at, model: message.metadata?.model_slug ?? chat.default_model_slug }),
    )
  }

  const agent = reading.options.agent ?? 'chatgpt'
  const startedAt = timeOf(chat.create_time, reading)
  return conversationOf({ externalId: chat.conversation_id ?? chat.id, agent, startedAt }, messages)
}

export const chatgpt: Format = {
  key: 'chatgpt',
  label: 'ChatGPT export',
  recognises: (value) => isFields(value) && isFields(value.mapping) && !Array.isArray(value.messages),
  open: eachRecord(read),
}
