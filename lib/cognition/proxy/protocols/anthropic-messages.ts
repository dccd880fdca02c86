import { z } from 'zod'
import { argumentsText, type Block, contentSchema, said, textOf, type Utterance } from '../utterance'
import { appended, type Protocol } from './protocol'

const text = z.string().nullish().catch(null)

const blockSchema = z.object({
  type: z.string(),
  text,
  thinking: text,
  id: text,
  name: text,
  input: z.unknown().optional(),
  tool_use_id: text,
  content: contentSchema.catch([]),
  is_error: z.boolean().nullish(),
})

type ContentBlock = z.infer<typeof blockSchema>

const blocksSchema = z.union([
  z.array(blockSchema),
  z.string().transform((words) => [blockSchema.parse({ type: 'text', text: words })]),
])

const requestSchema = z.object({
  model: text,
  system: contentSchema,
  messages: z.array(z.object({ role: z.string(), content: blocksSchema })),
})

const answerSchema = z.object({ model: text, content: blocksSchema })

const eventSchema = z.object({
  message: z.object({ model: text }).optional(),
  index: z.int().default(0),
  content_block: blockSchema.optional(),
  delta: z.object({ text, thinking: text, partial_json: text }).optional(),
})

/** Citations cut a sentence into several text blocks, so neighbours are joined with nothing between them. */
function saidIn(blocks: readonly ContentBlock[]): Utterance[] {
  const stretches = [said({})]
  for (const { type, text: words, thinking, id = null, name, input } of blocks) {
    const open = stretches.at(-1)
    if (type === 'text' && open) open.text += words ?? ''
    else if (type === 'thinking') stretches.push(said({ reasoning: thinking ?? '' }))
    else if (type.endsWith('tool_use')) {
      stretches.push(said({ calls: [{ id, name: name ?? type, arguments: argumentsText(input) }] }))
    }
  }
  return stretches
}

/** Tool results come as blocks of a user message, and are not a person's speech. */
function heardIn(role: 'user' | 'system', blocks: readonly ContentBlock[]): Utterance[] {
  const results = blocks
    .filter(({ type }) => type === 'tool_result')
    .map(({ tool_use_id: callId = null, content, is_error: isError }): Utterance => {
      return { role: 'tool', callId, text: textOf(content), isError: isError ?? undefined }
    })
  const others = blocks
    .filter(({ type }) => type !== 'tool_result')
    .map(({ type, text: words }): Block => ({ type, text: words ?? undefined }))
  return others.length > 0 ? [...results, { role, blocks: others }] : results
}

export const anthropicMessages: Protocol = {
  readRequest(body) {
    const { model = null, system, messages } = requestSchema.parse(body)
    const prompt: Utterance[] = system.length > 0 ? [{ role: 'system', blocks: system }] : []
    const history = messages.flatMap(({ role, content }) => {
      return role === 'assistant' ? saidIn(content) : heardIn(role === 'user' ? role : 'system', content)
    })
    return { model, utterances: [...prompt, ...history] }
  },

  readAnswer(body) {
    const { model = null, content } = answerSchema.parse(body)
    return { model, utterances: saidIn(content) }
  },

  readEvents(data) {
    const events = data.flatMap((event) => eventSchema.safeParse(event).data ?? [])
    const blocks = new Map<number, ContentBlock>()
    for (const { index, content_block: opened, delta } of events) {
      if (opened) blocks.set(index, opened)
      const block = blocks.get(index)
      if (!block || !delta) continue
      if (delta.text) block.text = (block.text ?? '') + delta.text
      if (delta.thinking) block.thinking = (block.thinking ?? '') + delta.thinking
      // A call opens with an empty object, which the streamed text replaces.
      if (delta.partial_json) block.input = (typeof block.input === 'string' ? block.input : '') + delta.partial_json
    }
    const model = events.find(({ message }) => message)?.message?.model ?? null
    return { model, utterances: saidIn([...blocks.values()]) }
  },

  withEdition: (body, edition) => ({ ...body, system: appended(body.system, edition) }),
}
