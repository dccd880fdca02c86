import { EVENT_LIMITS, type EventType, type RunEvent } from '../events.js'
import type { Call } from '../server.js'
import { chosenFolder, type Destination } from './folder.js'
import { type Entry, Journal } from './journal.js'
import { randomName } from './node.js'
import { inWords, plain, plainFrame } from './plain.js'
import { Shipper } from './shipper.js'
import { nextTurnNumber } from './turn-numbers.js'
import type { RecorderOptions } from './types.js'

export interface Draft {
  type: EventType
  producer: string
  payload?: object
  frame?: unknown
}

export const nameFrom = (name: unknown): string =>
  inWords(name)
    .replace(/\p{Cc}/gu, ' ')
    .slice(0, EVENT_LIMITS.name)
    .toWellFormed()
    .trim() || 'unnamed'

/** A run's way to the disk, and from there to the server. */
export class RunLog {
  private readonly folder: string
  private readonly journal: Journal
  private readonly shipper: Shipper
  private failing = false
  private lost = false

  constructor(
    private readonly destination: Destination,
    private readonly options: RecorderOptions,
    call: Call,
    private readonly report: (error: unknown) => void,
  ) {
    this.folder = chosenFolder(options.folder)
    this.journal = new Journal(this.folder, destination)
    const lose = (error: unknown): void => {
      this.lost = true
      report(error)
    }
    this.shipper = new Shipper({
      folder: this.folder,
      destination,
      batchMs: options.batchMs ?? 250,
      call,
      report,
      lose,
    })
    this.shipper.soon()
  }

  nextTurn(): number {
    return nextTurnNumber(this.folder, this.destination, Math.ceil(this.options.firstTurn || 1))
  }

  /** False if they could not be made or written. Nothing is thrown. */
  write(entries: () => Entry[], { durable = false } = {}): boolean {
    try {
      this.journal.append(entries(), durable)
      this.shipper.soon()
      this.failing = false
    } catch (cause) {
      if (!this.failing) this.report(new Error(`Events are not being recorded: ${inWords(cause)}`, { cause }))
      this.failing = true
      this.lost = true
    }
    return !this.failing
  }

  /** Records an event that is no step of a turn. */
  aside(draft: () => Draft): void {
    this.write(() => [eventFrom(draft(), randomName(), null, [])], { durable: true })
  }

  async flush(timeoutMs: number): Promise<boolean> {
    const sent = await this.shipper.flush(timeoutMs).catch(() => false)
    const whole = sent && !this.lost
    this.lost = false
    return whole
  }
}

export function eventFrom(draft: Draft, id: string, turn: number | null, parents: string[]): RunEvent {
  const fields = Object.entries(draft.payload ?? {}).map(([key, value]) => [key, plain(value)])
  return {
    id,
    turn,
    type: draft.type,
    producer: nameFrom(draft.producer),
    parents,
    at: new Date().toISOString(),
    payload: Object.fromEntries(fields),
    frame: plainFrame(draft.frame),
  }
}
