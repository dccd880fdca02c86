import { z } from 'zod'
import { EVENT_LIMITS } from '@/lib/client/sdk/events'
import { OWN_PREFIX, SENT_TYPES } from './event'
import { scorecardSchema } from './payloads'

const nameSchema = z
  .string()
  .min(1)
  .max(EVENT_LIMITS.name)
  .refine((name) => name.isWellFormed() && !/\p{Cc}/u.test(name), 'Cannot hold control characters')

export const runNameSchema = nameSchema.refine((name) => name !== '.' && name !== '..', 'Must be usable in an address')

export const turnNumberSchema = z.int32()

const timeSchema = z.iso
  .datetime({ offset: true, error: 'Give a time such as 2026-03-02T09:00:00Z' })
  .transform((time) => new Date(time).toISOString())
  .refine((time) => /^[12]/.test(time), 'The year is out of range')

const eventSchema = z
  .object({
    id: nameSchema.refine((id) => !id.startsWith(OWN_PREFIX), `Ids that begin with "${OWN_PREFIX}" are the server’s`),
    turn: turnNumberSchema.nullable().default(null),
    type: z.enum(SENT_TYPES),
    producer: nameSchema,
    parents: z.array(nameSchema).max(EVENT_LIMITS.parents),
    at: timeSchema.nullable().default(null),
    payload: z.unknown().default({}),
    frame: z.unknown().optional(),
  })
  .refine(({ type, payload }) => type !== 'SCORECARD_ISSUED' || scorecardSchema.safeParse(payload).success, {
    path: ['payload'],
    message: 'A scorecard is {outcome: "success" or "failure", score?: number, summary?: string}',
  })

export const eventsSchema = z.object({ events: z.array(eventSchema).min(1).max(EVENT_LIMITS.eventsPerRequest) })

export type IncomingEvent = z.output<typeof eventSchema>
