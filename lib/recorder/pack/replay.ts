import type { Checkpoint } from '@/lib/client/views/recorder'
import { hashOf, linkOf, startOf } from '../chain'
import { faultOf, type RecordedEvent } from '../event'
import { canonical, commitmentTo } from '../hashing'
import type { EventLine } from './schema'

/** The first thing that is wrong with a pack. */
export class Flaw extends Error {
  constructor(
    readonly line: number,
    readonly event: string | null,
    reason: string,
  ) {
    super(reason)
  }
}

/** The header is the first line, and the events follow it in order. */
export function flawIn({ sequence, id }: Pick<RecordedEvent, 'sequence' | 'id'>, reason: string): Flaw {
  return new Flaw(sequence + 1, id, reason)
}

function opens(commitment: string | null, salt: string | undefined, content: unknown): boolean {
  if (salt === undefined || content === undefined) return salt === undefined && content === undefined
  return commitmentTo(salt, canonical(content)) === commitment
}

/** Builds a chain again from a pack's events, and throws a `Flaw` at the first that does not belong. */
export class Replay {
  readonly events: RecordedEvent[] = []
  end: Checkpoint
  private readonly byId = new Map<string, RecordedEvent>()
  /** Events without a payload, for which no erasure has come yet. */
  private readonly unexplained = new Set<RecordedEvent>()

  constructor(header: string) {
    this.end = startOf(header)
  }

  add(line: EventLine): void {
    const reason = this.faultIn(line)
    if (reason) throw flawIn({ sequence: this.end.length + 1, id: line.id }, reason)
    const event = { ...linkOf(line), hash: line.hash, payload: line.payload }
    if (event.type === 'PAYLOAD_ERASED') for (const id of event.parents) this.explain(id)
    if (event.payload === undefined) this.unexplained.add(event)
    this.events.push(event)
    this.byId.set(event.id, event)
    this.end = { length: event.sequence, head: event.hash }
  }

  /** Call after the last event. */
  checkErasures(): void {
    const [event] = this.unexplained
    if (event) throw flawIn(event, 'its payload is missing, and no erasure accounts for that')
  }

  private explain(id: string): void {
    const event = this.byId.get(id) as RecordedEvent
    if (!this.unexplained.delete(event)) throw flawIn(event, 'the chain says that it was erased, yet it has content')
  }

  private faultIn(line: EventLine): string | null {
    const due = this.end.length + 1
    if (line.sequence !== due) return `it is number ${line.sequence}, so number ${due} is missing or out of order`
    if (hashOf(line, this.end.head) !== line.hash) {
      return `its hash is wrong, so ${due === 1 ? 'it or the header' : 'it'} was changed`
    }
    if (!opens(line.payloadCommitment, line.payloadSalt, line.payload)) return 'its payload was changed'
    if (!opens(line.frameCommitment, line.frameSalt, line.frame)) return 'its frame was changed'
    if (line.payload === undefined && line.frame !== undefined) return 'it has a frame and no payload'
    if (this.byId.has(line.id)) return 'an earlier event has the same id'
    const stranger = line.parents.find((parent) => !this.byId.has(parent))
    return stranger === undefined ? faultOf(line) : `its parent "${stranger}" does not come before it`
  }
}
