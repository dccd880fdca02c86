import { z } from 'zod'
import { argumentsText, contentSchema, said, textOf, type Utterance } from '../utterance'
import { type Answered, appended, type Protocol } from './protocol'

const text = z.string().nullish().catch(null)

const itemSchema = z.object({
  type: z.string().default('message'),
  role: text,
  content: contentSchema.catch([]),
  summary: contentSchema.catch([]),
  call_id: text,
  name: text,
  arguments: text,
  input: text,
  action: z.unknown().optional(),
  output: z.unknown().optional(),
})

type Item = z.infer<typeof itemSchema>

const requestSchema = z.object({
  model: text,
  instructions: text,
  input: z.union([z.string(), z.array(itemSchema)]).default([]),
  previous_response_id: text,
  conversation: z.union([z.string(), z.object({ id: z.string() }).transform(({ id }) => id)]).nullish(),
})

const answerSchema = z.object({ id: text, model: text, output: z.array(itemSchema) })

const eventSchema = z.object({
  type: z.string(),
  response: answerSchema.optional().catch(undefined),
  output_index: z.int().default(0),
  item: itemSchema.optional(),
  delta: text,
})

const ENDINGS = ['response.completed', 'response.incomplete', 'response.failed']

function utterancesOf(item: Item): Utterance[] {
  const { type, role, content, call_id: callId = null } = item
  if (type === 'reasoning') return [said({ reasoning: textOf(content.length > 0 ? content : item.summary, '\n\n') })]
  if (type.endsWith('_call_output')) {
    const blocks = contentSchema.safeParse(item.output).data
    return [{ role: 'tool', callId, text: blocks ? textOf(blocks) : JSON.stringify(item.output) }]
  }
  if (type.endsWith('_call')) {
    const written = argumentsText(item.arguments ?? item.input ?? item.action)
    return [said({ calls: [{ id: callId, name: item.name ?? type.replace(/_call$/, ''), arguments: written }] })]
  }
  if (type !== 'message') return []
  if (role === 'assistant') return [said({ text: textOf(content, '\n\n') })]
  return [{ role: role === 'user' ? 'user' : 'system', blocks: content }]
}

function answeredBy({ id = null, model = null, output }: z.infer<typeof answerSchema>): Answered {
  return { id, model, utterances: output.flatMap(utterancesOf) }
}

/** For a stream that has no whole response at its end: finished items, and the words so far of the others. */
function piecedTogether(events: readonly z.infer<typeof eventSchema>[]): Utterance[] {
  const byPlace = new Map<number, Utterance[]>()
  for (const { type, output_index: place, item, delta } of events) {
    if (type === 'response.output_item.done' && item) byPlace.set(place, utterancesOf(item))
    if (!delta) continue
    const [open = said({})] = byPlace.get(place) ?? []
    if (open.role !== 'assistant') continue
    if (/^response\.(output_text|refusal)\.delta$/.test(type)) open.text += delta
    if (/^response\.reasoning(_summary)?_text\.delta$/.test(type)) open.reasoning += delta
    byPlace.set(place, [open])
  }
  return [...byPlace].sort(([first], [second]) => first - second).flatMap(([, utterances]) => utterances)
}

export const responses: Protocol = {
  readRequest(body) {
    const { model = null, instructions, input, previous_response_id: follows, conversation } = requestSchema.parse(body)
    const items = typeof input === 'string' ? [itemSchema.parse({ role: 'user', content: input })] : input
    const prompt: Utterance[] = instructions ? [{ role: 'system', blocks: contentSchema.parse(instructions) }] : []
    return { model, follows, conversation, utterances: [...prompt, ...items.flatMap(utterancesOf)] }
  },

  readAnswer: (body) => answeredBy(answerSchema.parse(body)),

  readEvents(data) {
    const events = data.flatMap((event) => eventSchema.safeParse(event).data ?? [])
    const whole = events.findLast(({ type }) => ENDINGS.includes(type))?.response
    if (whole?.output.length) return answeredBy(whole)
    const { id = null, model = null } = events.find(({ response }) => response)?.response ?? {}
    return { id, model, utterances: piecedTogether(events) }
  },

  withEdition: (body, edition) => ({ ...body, instructions: appended(body.instructions, edition) }),
}
