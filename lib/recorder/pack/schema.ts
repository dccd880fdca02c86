import { z } from 'zod'
import { EVENT_SCHEMA, PACK_FORMAT } from '../chain'
import { RECORDED_TYPES } from '../event'

const hash = z.string().regex(/^[0-9a-f]{64}$/)
/** Of one length, or a character could be moved between a salt and a payload that is a number. */
const salt = z.string().regex(/^[0-9a-f]{32}$/)

export const headerSchema = z.object({
  kind: z.literal('header'),
  format: z.literal(PACK_FORMAT),
  schema: z.literal(EVENT_SCHEMA),
  agent: z.string(),
  run: z.string(),
})

/** Strict, because a field that no hash covers could say anything. */
export const eventLineSchema = z.strictObject({
  kind: z.literal('event'),
  sequence: z.int(),
  id: z.string(),
  turn: z.int().nullable(),
  type: z.enum(RECORDED_TYPES),
  producer: z.string(),
  parents: z.array(z.string()),
  at: z.string().nullable(),
  receivedAt: z.string(),
  payloadCommitment: hash,
  frameCommitment: hash.nullable(),
  hash,
  payload: z.unknown().optional(),
  payloadSalt: salt.optional(),
  frame: z.unknown().optional(),
  frameSalt: salt.optional(),
})

export type EventLine = z.output<typeof eventLineSchema>

export const checkpointSchema = z.object({ length: z.int().positive(), head: hash })
