import { z } from 'zod'
import { parse } from '@/lib/common/parse'
import type { IncomingConversation, NewPart } from '@/lib/conversations/incoming'
import { contentParts, contentSchema } from '../content-blocks'
import { detail, identifier, isFields, label, time, words } from '../fields'
import { roleOf } from '../keywords'
import { asContext, type Body, mark, messagesOf, partIfAny } from '../parts'
import { currentBranch } from './branch'
import { conversationOf, eachRecord, type Format, type Reading, timeOf } from './format'

const NO_PARENT = '00000000-0000-4000-8000-000000000000'
const UNSUPPORTED_NOTICE = /(```\s{0,4})?This block is not supported on your current device yet\.(\s{0,4}```)?/g
const PASTED = /^paste(d|-\d+)?(\.txt)?$/i

const messageSchema = z.object({
  uuid: identifier,
  parent_message_uuid: identifier,
  sender: z.string(),
  created_at: time,
  text: words,
  content: z.array(z.unknown()).nullish(),
  attachments: z.array(z.object({ file_name: label, extracted_content: words })).nullish(),
  files: detail(z.array(z.object({ file_name: label }))),
})

const conversationSchema = z.object({
  uuid: identifier,
  created_at: time,
  model: label,
  current_leaf_message_uuid: identifier,
  chat_messages: z.array(messageSchema),
})

const injectedSchema = z.object({
  type: z.literal('injected_prompt_block'),
  prompt: detail(z.string()),
  text: detail(z.string()),
  content: detail(z.string()),
})

type ChatMessage = z.infer<typeof messageSchema>

function attachedParts({ attachments, files }: ChatMessage): NewPart[] {
  const read = (attachments ?? []).flatMap(({ file_name: name, extracted_content: text }) => {
    if (!name || PASTED.test(name)) return partIfAny('text', text)
    return partIfAny('context', `[file: ${name}]\n${text ?? ''}`.trim())
  })
  const readNames = new Set(attachments?.map(({ file_name: name }) => name))
  const unread = (files ?? []).filter(({ file_name: name }) => !readNames.has(name))
  return [...read, ...unread.map(({ file_name: name }) => mark(`file: ${name ?? 'unnamed'}`))]
}

function bodyOf(message: ChatMessage, reading: Reading): Body {
  const isInjected = (block: unknown): boolean => isFields(block) && block.type === 'injected_prompt_block'
  const blocks = message.content ?? []
  const injected = blocks.filter(isInjected).flatMap((block) => {
    const { prompt, text, content } = injectedSchema.parse(block)
    return partIfAny('context', prompt ?? text ?? content)
  })
  const written = contentParts(
    parse(
      contentSchema,
      blocks.filter((block) => !isInjected(block)),
    ),
  )
  // The flat text mixes in reasoning and injected blocks, and has a notice in place of each tool.
  const flat = written.length + injected.length > 0 ? '' : message.text?.replace(UNSUPPORTED_NOTICE, '')
  const own = [...attachedParts(message), ...written, ...partIfAny('text', flat)]

  const role = roleOf(message.sender)
  if (!role) reading.note('A message has a sender that is not known, and was kept as context.')
  if (own.length === 0 || (role !== 'user' && role !== 'assistant')) return asContext([...injected, ...own])
  return { from: role === 'user' ? 'person' : 'agent', parts: [...injected, ...own] }
}

function read(value: unknown, reading: Reading): IncomingConversation {
  const chat = parse(conversationSchema, value)
  const idAt = (index: number): string => chat.chat_messages[index]?.uuid ?? `message ${index}`
  const isOpening = (message: ChatMessage): boolean =>
    message.parent_message_uuid === NO_PARENT && roleOf(message.sender) === 'user'
  const isLinked =
    chat.chat_messages.some(({ parent_message_uuid: parent }) => parent && parent !== NO_PARENT) ||
    chat.chat_messages.every(isOpening)
  const nodes = chat.chat_messages.map((message, index) => {
    // Messages from before exports had links follow one another.
    const parentId = message.parent_message_uuid ?? (index > 0 ? idAt(index - 1) : null)
    return {
      id: idAt(index),
      parentId: parentId === NO_PARENT ? null : parentId,
      at: timeOf(message.created_at, reading),
      message,
    }
  })

  const branch = isLinked ? currentBranch(nodes, chat.current_leaf_message_uuid, reading) : nodes
  const messages = branch.flatMap(({ message, at }) => {
    return messagesOf([bodyOf(message, reading)], { id: message.uuid, statedAt: at, model: chat.model })
  })
  const agent = reading.options.agent ?? 'claude'
  return conversationOf({ externalId: chat.uuid, agent, startedAt: timeOf(chat.created_at, reading) }, messages)
}

export const claudeAi: Format = {
  key: 'claude-ai',
  label: 'Claude.ai export',
  recognises: (value) => isFields(value) && Array.isArray(value.chat_messages),
  open: eachRecord(read),
}
