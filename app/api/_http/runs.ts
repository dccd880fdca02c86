import { z } from 'zod'
import { EPISTEMIC_STATES } from '@/lib/client/sdk/events'
import { parse } from '@/lib/common/parse'
import { type Agent, findAgent } from '@/lib/conversations/agents'
import { findRun, type Run } from '@/lib/recorder/runs'
import { listOf } from './answers'
import { type Define, routesAbout } from './define'
import type { Params } from './handler'

/** For routes under `agents/[name]/runs/[run]`. */
export const runRoute: Define<{ agent: Agent; run: Run; runNamed(name: string): Promise<Run> }> = routesAbout(
  async (scope, params) => {
    const agent = await findAgent(scope, String(params.name))
    const runNamed = (name: string): Promise<Run> => findRun(scope, agent, name)
    return { agent, run: await runNamed(String(params.run)), runNamed }
  },
)

export function numberIn(params: Params, name: string): number {
  return parse(z.object({ [name]: z.coerce.number().pipe(z.int32()) }), params)[name] as number
}

const checkpoint = { length: z.int(), head: z.string().describe('The hash of the last event.') }
const outcome = z.enum(['success', 'failure', 'inconclusive', 'unknown', 'stopped', 'open'])
const turn = z.object({ turn: z.int(), live: z.boolean(), verified: z.boolean(), state: z.enum(EPISTEMIC_STATES) })

const event = {
  sequence: z.int(),
  id: z.string(),
  type: z.string(),
  producer: z.string(),
  parents: z.array(z.string()),
  hash: z.string(),
  erased: z.boolean(),
  payload: z.unknown(),
}

const packet = {
  run: z.string(),
  turn: z.int(),
  packet: z.object({ authority: z.object({ advisoryOnly: z.literal(true) }) }).nullable(),
  decision: z.enum(['admitted', 'rejected', 'quarantined']).nullable(),
  reason: z.string(),
}

export const RUN_ANSWERS = {
  appended: z.object({ added: z.int(), ...checkpoint, refusedAsFact: z.array(z.string()) }),
  runs: listOf({ id: z.uuid(), name: z.string(), outcome, ...checkpoint }),
  run: z.object({ name: z.string(), outcome, ...checkpoint, turns: z.array(turn) }),
  events: listOf(event),
  turn: z.object({ record: turn, events: z.array(z.object(event)) }),
  decisions: listOf({ turn: z.int(), event: z.string(), producer: z.string(), from: z.string(), to: z.string() }),
  comparison: z.object({ divergence: z.object({ row: z.int(), paths: z.array(z.string()) }).nullable() }),
  verification: z.object({ whole: z.boolean() }),
  packet: z.object(packet),
  packets: listOf(packet),
  snapshot: z.object({ id: z.string(), supersedes: z.string().nullable(), claimCeiling: z.string() }),
  snapshots: listOf({ id: z.string(), supersedes: z.string().nullable(), supersededBy: z.string().nullable() }),
}
