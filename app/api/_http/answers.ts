// What programs can rely on in the answers of the main routes. `lib/client/views` has every field.
import { z } from 'zod'

const day = z.iso.date()
const counts = { hits: z.int(), opportunities: z.int() }
const entryState = z.enum(['exploring', 'established', 'fading', 'lapsed', 'removed'])

export function listOf<Item extends z.ZodRawShape>(
  item: Item,
): z.ZodObject<{ items: z.ZodArray<z.ZodObject<Item>>; next: z.ZodNullable<z.ZodString> }> {
  return z.object({
    items: z.array(z.object(item)),
    next: z.string().nullable().describe('The `cursor` of the next page, or null on the last.'),
  })
}

const speaker = z.object({ kind: z.enum(['person', 'agent', 'system']), name: z.string().nullable() })

const part = z.object({
  id: z.uuid(),
  kind: z.enum(['text', 'reasoning', 'core', 'tool_call', 'tool_result', 'context']),
  text: z.string(),
})

const span = z.object({
  role: z.enum(['self', 'context']),
  partId: z.uuid(),
  start: z.int().describe('In UTF-16 units of the part’s text, as is `end`.'),
  end: z.int(),
  quote: z.string(),
})

export const ANSWERS = {
  error: z.object({ error: z.object({ code: z.string(), message: z.string() }) }),
  created: z.object({ id: z.uuid() }),
  recorded: z.object({ id: z.uuid(), agent: z.string(), added: z.int().describe('How many messages were new.') }),
  import: z.object({
    id: z.uuid(),
    status: z.string().describe('It ends as `done` or `failed`, unless it is cancelled or waits for answers.'),
    conversations: z.int(),
    skipped: z.array(z.object({ where: z.string(), reason: z.string() })),
    error: z.string().nullable(),
  }),
  agents: listOf({ id: z.uuid(), name: z.string() }),
  conversations: listOf({ id: z.uuid(), externalId: z.string().nullable() }),
  transcript: z.object({ turns: z.array(z.object({ id: z.uuid(), speaker, parts: z.array(part) })) }),
  cycles: listOf({ id: z.uuid(), outcome: z.enum(['noted', 'null', 'quiet', 'failed']) }),
  probes: listOf({ id: z.uuid(), query: z.string(), reason: z.string() }),
  notes: listOf({
    id: z.uuid(),
    conversationId: z.uuid(),
    pattern: z.string(),
    stance: z.enum(['present', 'absent', 'contradicted']),
    text: z.string(),
    ...counts,
    evidence: z.array(span),
  }),
  entries: listOf({
    id: z.uuid(),
    pattern: z.string(),
    statement: z.string(),
    state: entryState,
    history: z.array(z.object({ day, state: entryState })),
  }),
  edition: z.object({
    text: z.string().describe('What goes into a prompt. Empty when nothing is believed.'),
    entries: z.array(
      z.object({ pattern: z.string(), statement: z.string(), state: z.enum(['established', 'fading']), ...counts }),
    ),
  }),
  decay: z.object({
    points: z.array(
      z.object({ days: z.number(), atRisk: z.int(), fading: z.number(), restored: z.number(), removed: z.number() }),
    ),
  }),
  receipt: z.object({
    id: z.uuid().nullable().describe('Its line in the stewardship log. Null in a preview.'),
    changes: z.array(
      z.object({ agent: z.string(), pattern: z.string(), before: entryState.nullable(), after: entryState.nullable() }),
    ),
  }),
}
