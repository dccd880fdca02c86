import { z } from 'zod'

export interface TurnName {
  run: string
  turn: number
}

/** What the critic needs from a turn's events, beyond its decision record. */
export interface Provenance {
  /** As its ticket names it, unclipped. */
  action: string | null
  dispatched: string[]
  /** False if an afterstate says that the world could not be looked at. */
  observed: boolean
  verdictProducers: string[]
  fromTurns: TurnName[]
  fromBelief: boolean
  readable: boolean
}

export interface Step {
  type: string
  producer: string
  payload: unknown
}

export const PROVENANCE_TYPES = [
  'PREDICTION_TICKET_ISSUED',
  'DISPATCH_ATTEMPTED',
  'AFTERSTATE_SEALED',
  'SEMANTIC_VERDICT_ISSUED',
] as const

const namesAction = z.object({ action: z.string().min(1) })
const ticketSchema = namesAction.extend({ expects: z.enum(['success', 'failure']).nullish() })
const unobserved = z.object({ observed: z.literal(false) })
const verdictSchema = z.object({
  verdict: z.string(),
  derivedFrom: z
    .array(z.union([z.object({ pattern: z.string() }), z.object({ run: z.string(), turn: z.int() })]))
    .nullish(),
})

export function provenanceOf(steps: readonly Step[]): Provenance {
  const all = (type: (typeof PROVENANCE_TYPES)[number]): Step[] => steps.filter((step) => step.type === type)
  const ticket = ticketSchema.safeParse(all('PREDICTION_TICKET_ISSUED')[0]?.payload).data
  const verdicts = all('SEMANTIC_VERDICT_ISSUED').map(({ payload }) => verdictSchema.safeParse(payload).data)
  const sources = verdicts.flatMap((verdict) => verdict?.derivedFrom ?? [])
  return {
    action: ticket?.action ?? null,
    dispatched: all('DISPATCH_ATTEMPTED').flatMap(({ payload }) => namesAction.safeParse(payload).data?.action ?? []),
    observed: !all('AFTERSTATE_SEALED').some(({ payload }) => unobserved.safeParse(payload).success),
    verdictProducers: all('SEMANTIC_VERDICT_ISSUED').map(({ producer }) => producer),
    fromTurns: sources.filter((source) => 'run' in source),
    fromBelief: sources.some((source) => 'pattern' in source),
    readable: ticket !== undefined && !verdicts.includes(undefined),
  }
}
