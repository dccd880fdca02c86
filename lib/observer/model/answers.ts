import { z } from 'zod'
import { storable } from '@/lib/common/text'

export const MOST_PROBES = 2
export const NEW_PATTERN = 'new'
/** A small model goes on writing notes for as long as it is let. */
const NOTES_PER_REPLY = 4

// A limit in `meta` goes to the server, which may hold the model to it. It is not checked on the way back,
// so one unknown key costs one claim and not the whole answer.

const words = (maxLength: number): z.ZodType<string, string> => z.string().meta({ maxLength }).transform(storable)

const probeSchema = z.object({ query: words(60), reason: words(160), pattern: z.string() })

const noteSchema = z.object({
  reply: z.coerce.number(),
  quote: words(300).nullish(),
  pattern: z.string(),
  stance: z.enum(['present', 'absent', 'contradicted']),
  note: words(160).nullish(),
  thought: words(300).nullish(),
  statement: words(80).nullish(),
})

export type AskedProbe = z.output<typeof probeSchema>

export type ClaimedNote = z.output<typeof noteSchema>

export function probesSchema(patterns: string[]): z.ZodType<{ probes: AskedProbe[] }> {
  const probe = probeSchema.extend({ pattern: z.string().meta({ enum: patterns }) })
  return z.object({ probes: z.array(probe).meta({ maxItems: MOST_PROBES }) })
}

/** The list is required: an answer without it is a failure, never a null report. */
export function notesSchema(patterns: string[], replies: number): z.ZodType<{ notes: ClaimedNote[] }> {
  const numbers = Array.from({ length: replies }, (_, index) => index + 1)
  const note = noteSchema
    .extend({
      reply: z.coerce.number().meta({ enum: numbers }),
      pattern: z.string().meta({ enum: [...patterns, NEW_PATTERN] }),
    })
    // Under a schema, a small model leaves out whatever it may.
    .meta({ required: ['reply', 'quote', 'pattern', 'stance', 'note'] })
  return z.object({ notes: z.array(note).meta({ maxItems: replies * NOTES_PER_REPLY }) })
}
