import type { RunEvent } from '../events.js'
import { randomName } from './node.js'
import { type Draft, eventFrom, type RunLog } from './run-log.js'

/** It runs in the agent's process. Producers that begin with `ethogram:` are the server's, which refuses them. */
export const RECORDER = 'recorder'

/** One turn's events, each caused by the one before. No parent lies in another turn, so a loss stays within one. */
export class TurnLog {
  private readonly name = randomName()
  private readonly events: Pick<RunEvent, 'id' | 'type'>[] = []
  private number: number | undefined
  private broken = false

  constructor(private readonly log: RunLog) {}

  /** Once a write has failed, the rest of the turn would name a parent that is not on record. */
  add(drafts: readonly Draft[], options?: { durable: boolean }): void {
    if (this.broken) return
    const opening: Draft[] = this.number === undefined ? [{ type: 'TURN_OPENED', producer: RECORDER }] : []
    this.broken = !this.log.write(() => [...opening, ...drafts].map((draft) => this.next(draft)), options)
  }

  close(drafts: readonly Draft[]): void {
    this.add([...drafts, { type: 'TURN_CLOSED', producer: RECORDER }])
  }

  private next(draft: Draft): RunEvent {
    this.number ??= this.log.nextTurn()
    const id = `${this.name}-${this.events.length + 1}`
    const isVerdict = draft.type === 'SEMANTIC_VERDICT_ISSUED'
    const ticket = this.events.filter(({ type }) => isVerdict && type === 'PREDICTION_TICKET_ISSUED')
    const parents = [...ticket, ...this.events.slice(-1)].map((parent) => parent.id)
    this.events.push({ id, type: draft.type })
    return eventFrom(draft, id, this.number, parents)
  }
}
