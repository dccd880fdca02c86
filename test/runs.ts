// Events of the flight recorder, as a sender would make them, and chains of them without a database.
import { headerOf, startOf } from '@/lib/recorder/chain'
import { decideTurns } from '@/lib/recorder/decision'
import { draftOf } from '@/lib/recorder/draft'
import { recordedOf } from '@/lib/recorder/event-store'
import { sha256 } from '@/lib/recorder/hashing'
import { eventsSchema } from '@/lib/recorder/incoming'
import { outcomeOf } from '@/lib/recorder/outcome'
import { checkpointLine, claimLines, eventLine } from '@/lib/recorder/pack/lines'
import { type SealedEvent, seal } from '@/lib/recorder/seal'

export interface SentEvent {
  id: string
  turn?: number
  type: string
  producer: string
  parents: string[]
  at?: string
  payload?: unknown
  frame?: unknown
}

/** A whole turn, with ids such as `3-ticket`. `changes` are laid over steps by name, and null leaves one out. */
export function turnOf(turn: number, changes: Record<string, Partial<SentEvent> | null> = {}, action = 'deploy') {
  const steps = {
    opened: ['TURN_OPENED', 'loop', {}],
    candidates: ['CANDIDATE_SET_EMITTED', 'planner', { candidates: [action, 'wait'] }],
    chosen: ['ARBITRATION_COMPLETED', 'guard', { selected: action }],
    ticket: ['PREDICTION_TICKET_ISSUED', 'loop', { action, expected: 'The service answers.' }],
    dispatch: ['DISPATCH_ATTEMPTED', 'motor', { action, input: { port: 80 } }],
    returned: ['SDK_RETURNED', 'motor', { ok: true }],
    afterstate: ['AFTERSTATE_SEALED', 'probe', { summary: 'It answered.' }],
    verdict: ['SEMANTIC_VERDICT_ISSUED', 'checker', { verdict: 'supported' }],
    closed: ['TURN_CLOSED', 'loop', {}],
  } as const
  const events: SentEvent[] = []
  for (const [name, [type, producer, payload]] of Object.entries(steps)) {
    if (changes[name] === null) continue
    const parents = events.slice(-1).map(({ id }) => id)
    events.push({ id: `${turn}-${name}`, turn, type, producer, parents, payload, ...changes[name] })
  }
  return events
}

export const contradicted = { verdict: { payload: { verdict: 'contradicted' } } }

export function aside(id: string, type: string, payload: unknown, producer = 'loop'): SentEvent {
  return { id, type, producer, parents: [], payload }
}

const headerFor = (run: string) => headerOf({ agent: 'ada', run, source: { ethogram: '0', runtime: 'node' } })

export function sealed(events: SentEvent[], run = 'first'): SealedEvent[] {
  let salts = 0
  const drafts = eventsSchema.parse({ events }).events.map(draftOf)
  return seal(startOf(headerFor(run)), drafts, new Date(0), () => sha256(String(salts++)).slice(0, 32))
}

export function evidenceOf(chain: SealedEvent[], run = 'first') {
  const events = chain.map(recordedOf)
  const records = decideTurns(events).map(({ record }) => record)
  return { run, length: chain.length, head: chain.at(-1)?.hash ?? '', events, records }
}

export function packOf(chain: SealedEvent[], run = 'first'): string[] {
  const evidence = evidenceOf(chain, run)
  const claims = { agent: 'ada', records: evidence.records, outcome: outcomeOf(evidence.events), evidence }
  const stated = claimLines(claims).map(({ line }) => line)
  return [headerFor(run), ...chain.map(eventLine), ...stated, checkpointLine(evidence)]
}
