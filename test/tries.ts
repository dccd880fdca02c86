// The events of turns in which an agent tries an action.
import type { Payloads, RunEvent, TurnEventType } from '@/lib/client/sdk/events'

export interface Try {
  action?: string
  dispatched?: string
  expects?: 'success' | 'failure'
  ok?: boolean
  /** By default, whether the action did as expected. */
  verdict?: string
  judge?: string
  derivedFrom?: Payloads['SEMANTIC_VERDICT_ISSUED']['derivedFrom']
  observed?: boolean
  at?: string
  without?: TurnEventType
}

export const FAILS: Try = { ok: false }
export const WORKS: Try = {}

export function eventsOfTry(turn: number, how: Try = {}): RunEvent[] {
  const { action = 'deploy', dispatched = action, expects = 'success', ok = true, observed, derivedFrom, at } = how
  const { verdict = ok === (expects === 'success') ? 'supported' : 'contradicted', judge = 'checker' } = how
  const steps: [TurnEventType, unknown][] = [
    ['PREDICTION_TICKET_ISSUED', { action, expects, expected: 'The new version answers on port 8080' }],
    ['DISPATCH_ATTEMPTED', { action: dispatched }],
    ['SDK_RETURNED', { ok }],
    ['AFTERSTATE_SEALED', { observed, summary: ok ? 'The new version answers' : 'The old version still answers' }],
    ['SEMANTIC_VERDICT_ISSUED', { verdict, derivedFrom }],
    ['TURN_CLOSED', {}],
  ]
  const kept = steps.filter(([type]) => type !== how.without)
  return kept.map(([type, payload], place) => ({
    id: `${turn} ${type}`,
    turn,
    type,
    producer: type === 'SEMANTIC_VERDICT_ISSUED' ? judge : 'agent',
    parents: place === 0 ? [] : [`${turn} ${kept[place - 1]?.[0]}`],
    at,
    payload,
  }))
}

/** Turns are numbered from `first`. */
export function eventsOfTries(tries: Try[], first = 1): RunEvent[] {
  return tries.flatMap((how, place) => eventsOfTry(first + place, how))
}
