// What the views read from payloads. A sender may put anything there, so a field of the wrong shape counts as absent.
import { z } from 'zod'
import { EPISTEMIC_STATES } from '@/lib/client/sdk/events'
import type { RecordedEvent } from './event'

const CLIPPED_AT = 500

function clipped(text: string): string {
  const characters = Array.from(text.slice(0, 2 * CLIPPED_AT + 2))
  const kept = characters.length > CLIPPED_AT ? `${characters.slice(0, CLIPPED_AT).join('')}…` : text
  return kept.replaceAll('\0', '␀')
}

function orNull<Schema extends z.ZodType>(schema: Schema): z.ZodCatch<z.ZodNullable<Schema>> {
  return schema.nullable().catch(null)
}

const text = z.string().min(1).transform(clipped)
const candidate = z.union([text, z.object({ action: text }).transform(({ action }) => action)])

/** Makes a reader that gives every field, as null if the event or its payload is missing. */
function reader<Shape extends z.ZodRawShape>(shape: Shape): (event?: RecordedEvent) => z.output<z.ZodObject<Shape>> {
  const schema = z.object(shape)
  const empty = schema.parse({})
  return (event) => schema.safeParse(event?.payload).data ?? empty
}

export const readCandidates = reader({ candidates: orNull(z.tuple([candidate], z.unknown())) })
export const readArbitration = reader({ selected: orNull(candidate) })
export const readAction = reader({ action: orNull(text), actionDigest: orNull(text) })
export const readReason = reader({ reason: orNull(text) })
export const readReturn = reader({ ok: orNull(z.boolean()), error: orNull(text) })
export const readAfterstate = reader({ summary: orNull(text), observed: orNull(z.boolean()) })
export const readVerdict = reader({ verdict: orNull(z.enum(EPISTEMIC_STATES)) })

export const readTicket = reader({
  expected: orNull(text),
  expects: orNull(z.enum(['success', 'failure'])),
  falsifier: orNull(text),
})

export const readSessionReport = reader({
  focus: orNull(text),
  posture: orNull(text),
  source: orNull(z.object({ name: text, version: text, runtime: text.optional() })),
})

export const readBodyReport = reader({ status: orNull(z.enum(['healthy', 'degraded', 'down'])), detail: orNull(text) })

/** The one payload whose shape is enforced, because it alone can end a run in success. */
export const scorecardSchema = z.object({
  outcome: z.enum(['success', 'failure']),
  score: z.number().optional(),
  summary: z.string().optional(),
})
