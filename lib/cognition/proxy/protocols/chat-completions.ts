import { z } from 'zod'
import { isJson } from '@/lib/common/json'
import { argumentsText, contentSchema, type Said, said, type ToolCall, textOf, type Utterance } from '../utterance'
import { appended, type Protocol } from './protocol'

const text = z.string().nullish().catch(null)
const functionSchema = z.object({ name: text, arguments: z.unknown().optional(), input: text })

/** A whole message and a streamed piece of one have the same fields. */
const messageSchema = z.object({
  role: text,
  content: contentSchema,
  refusal: text,
  reasoning_content: text,
  reasoning: text,
  thinking: text,
  reasoning_details: z
    .array(z.object({ text, summary: text }))
    .nullish()
    .catch(null),
  tool_calls: z
    .array(
      z.object({
        index: z.int().nullish(),
        id: text,
        function: functionSchema.nullish(),
        custom: functionSchema.nullish(),
      }),
    )
    .nullish(),
  function_call: functionSchema.nullish(),
  tool_call_id: text,
})

type Message = z.infer<typeof messageSchema>

type CallPiece = ToolCall & { index: number | null }

const requestSchema = z.object({ model: text, messages: z.array(messageSchema) })

const answerSchema = z.object({
  model: text,
  choices: z.array(
    z.object({ index: z.int().nullish(), message: messageSchema.nullish(), delta: messageSchema.nullish() }),
  ),
})

/** Servers that know several of these dialects repeat the same text in each. */
function reasoningOf(message: Message): string {
  const details = message.reasoning_details?.map((detail) => detail.text ?? detail.summary ?? '').join('')
  return message.reasoning_content || message.reasoning || message.thinking || details || ''
}

function callPiecesOf({ tool_calls: calls, function_call: legacy }: Message): CallPiece[] {
  return (calls ?? (legacy ? [{ function: legacy }] : [])).map((call: NonNullable<Message['tool_calls']>[number]) => {
    const called = call.function ?? call.custom
    const given = called?.arguments ?? called?.input ?? ''
    const written = typeof given === 'string' ? given : JSON.stringify(given)
    return { index: call.index ?? null, id: call.id || null, name: called?.name ?? '', arguments: written }
  })
}

function continues(call: CallPiece, piece: CallPiece): boolean {
  const hasSameIndex = call.index === null || piece.index === null || call.index === piece.index
  return hasSameIndex && (!piece.id || piece.id === call.id)
}

/** With no id to go by: it names another function, or the same one again after arguments that are whole. */
function startsAnother(open: CallPiece, { id, name, arguments: written }: CallPiece): boolean {
  if (id || name === '' || open.name === '') return false
  return name !== open.name || (written.startsWith('{') && isJson(open.arguments))
}

/** Some servers leave out the index or number every call 0, so a new id also starts a call. */
function joinCalls(pieces: readonly CallPiece[]): CallPiece[] {
  const calls: CallPiece[] = []
  for (const piece of pieces) {
    const open = calls.findLast((call) => continues(call, piece))
    if (!open || startsAnother(open, piece)) calls.push({ ...piece })
    else {
      open.name ||= piece.name
      open.arguments += piece.arguments
    }
  }
  return calls
}

function saidIn(pieces: readonly Message[], calls: readonly CallPiece[]): Said {
  return said({
    text: pieces
      .map(
        ({ content, refusal }) =>
          textOf(
            content.filter((block) => block.text !== undefined),
            '\n\n',
          ) + (refusal ?? ''),
      )
      .join(''),
    reasoning: pieces.map(reasoningOf).join(''),
    calls: calls.map(({ id, name, arguments: written }) => ({ id, name, arguments: argumentsText(written) })),
  })
}

function utteranceOf(message: Message): Utterance {
  const { role, content } = message
  if (role === 'user') return { role, blocks: content }
  if (role === 'system' || role === 'developer') return { role: 'system', blocks: content }
  if (role === 'tool' || role === 'function')
    return { role: 'tool', callId: message.tool_call_id ?? null, text: textOf(content) }
  return saidIn([message], callPiecesOf(message))
}

/** Of several choices, the first is taken as the reply. */
function firstChoice({ choices }: z.infer<typeof answerSchema>): Message[] {
  return choices.flatMap(({ index, message, delta }) => (index ? [] : (delta ?? message ?? [])))
}

export const chatCompletions: Protocol = {
  readRequest(body) {
    const { model = null, messages } = requestSchema.parse(body)
    return { model, utterances: messages.map(utteranceOf) }
  },

  readAnswer(body) {
    const answer = answerSchema.parse(body)
    return { model: answer.model ?? null, utterances: firstChoice(answer).slice(0, 1).map(utteranceOf) }
  },

  readEvents(events) {
    const chunks = events.flatMap((event) => answerSchema.safeParse(event).data ?? [])
    const pieces = chunks.flatMap(firstChoice)
    const model = chunks.find((chunk) => chunk.model)?.model ?? null
    return { model, utterances: [saidIn(pieces, joinCalls(pieces.flatMap(callPiecesOf)))] }
  },

  withEdition(body, edition) {
    // Many chat templates take one system message, and only at the start.
    const [first, ...rest] = z.array(z.record(z.string(), z.unknown())).min(1).parse(body.messages)
    const opening =
      first?.role === 'system' || first?.role === 'developer'
        ? [{ ...first, content: appended(first.content, edition) }]
        : [{ role: 'system', content: edition }, first]
    return { ...body, messages: [...opening, ...rest] }
  },
}
