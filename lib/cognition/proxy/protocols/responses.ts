import { z } from 'zod'
import { unique } from '@/lib/common/collections'
import { argumentsText, contentSchema, said, textOf, type Utterance } from '../utterance'
import { type Answered, type Asked, appended, type Protocol } from './protocol'

const text = z.string().nullish().catch(null)

const itemSchema = z.object({
  type: z.string().default('message'),
  id: text,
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

/**
 * A client may send earlier output as references to it, as the AI SDK does. The last of them says which reply the
 * request follows, so of all up to that reply's end only the instructions are kept.
 */
function afterReferences(items: readonly Item[]): Pick<Asked, 'follows' | 'utterances'> {
  const place = items.findLastIndex(({ type }) => type === 'item_reference')
  if (place === -1) return { utterances: items.flatMap(utterancesOf) }
  const before = items.slice(0, place).flatMap(utterancesOf)
  const after = items.slice(place).flatMap(utterancesOf)
  const replyEnd = after.findIndex(({ role }) => role !== 'assistant')
  const rest = replyEnd === -1 ? [] : after.slice(replyEnd)
  return { follows: items[place]?.id, utterances: [...before.filter(({ role }) => role === 'system'), ...rest] }
}

const idsOf = (named: readonly ({ id?: string | null } | undefined)[]): string[] =>
  unique(named.flatMap((each) => each?.id || []))

function answeredBy(answer: z.infer<typeof answerSchema>): Answered {
  const { model = null, output } = answer
  return { ids: idsOf([answer, ...output]), model, utterances: output.flatMap(utterancesOf) }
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
    const {
      model = null,
      instructions,
      input,
      previous_response_id: previous,
      conversation,
    } = requestSchema.parse(body)
    const items = typeof input === 'string' ? [itemSchema.parse({ role: 'user', content: input })] : input
    const prompt: Utterance[] = instructions ? [{ role: 'system', blocks: contentSchema.parse(instructions) }] : []
    const { follows, utterances } = afterReferences(items)
    return { model, follows: previous ?? follows, conversation, utterances: [...prompt, ...utterances] }
  },

  readAnswer: (body) => answeredBy(answerSchema.parse(body)),

  readEvents(data) {
    const events = data.flatMap((event) => eventSchema.safeParse(event).data ?? [])
    const whole = events.findLast(({ type }) => ENDINGS.includes(type))?.response
    if (whole?.output.length) return answeredBy(whole)
    const model = events.find(({ response }) => response)?.response?.model ?? null
    return {
      ids: idsOf(events.map(({ response, item }) => response ?? item)),
      model,
      utterances: piecedTogether(events),
    }
  },

  withEdition: (body, edition) => ({ ...body, instructions: appended(body.instructions, edition) }),
}
