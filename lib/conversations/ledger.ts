import type { MessageKey } from './identity'

export function same(first: MessageKey, second: MessageKey | undefined): boolean {
  if (!second) return false
  if (first.id && second.id) return first.id === second.id
  return first.content === second.content && (!first.time || !second.time || first.time === second.time)
}

/** An id, or content with a time, names a message wherever it stands. */
function exactName({ id, content, time }: MessageKey): string | null {
  return id || (time ? `${content}.${time}` : null)
}

/**
 * The messages that a conversation has received, by key. It tells history that is sent again from what is new.
 * Where a delivery could be either, it is taken as new: a repeat is better than a loss.
 */
export class Ledger {
  readonly keys: MessageKey[] = []
  /** All but system messages, which senders rewrite between deliveries and so cannot anchor anything. */
  private readonly flow: MessageKey[] = []
  /** Places in `flow`, by content and by id. */
  private readonly places = new Map<string, number[]>()
  private readonly systemContents = new Set<string>()
  private readonly nameCounts = new Map<string, number>()

  constructor(keys: Iterable<MessageKey> = []) {
    for (const key of keys) this.add(key)
  }

  add(key: MessageKey): void {
    this.keys.push(key)
    const name = exactName(key)
    if (name) this.nameCounts.set(name, (this.nameCounts.get(name) ?? 0) + 1)
    if (key.from === 'system') {
      this.systemContents.add(key.content)
      return
    }
    for (const handle of [key.content, key.id].filter(Boolean)) {
      const places = this.places.get(handle) ?? []
      places.push(this.flow.length)
      this.places.set(handle, places)
    }
    this.flow.push(key)
  }

  /** Says for each delivered message whether it is new. */
  markNew(delivered: readonly MessageKey[], fromFile: boolean): boolean[] {
    // A live sender that posts one message at a time may well repeat itself, so only a retry of the latest is known.
    const lone = !fromFile && delivered.length === 1
    const flow = delivered.filter(({ from }) => from !== 'system')
    const firstNew = flow[this.resentCount(flow, fromFile)]
    const newFrom = firstNew ? delivered.indexOf(firstNew) : delivered.length

    // Each stored message answers for one delivered message, so two equal results in the same instant are both kept.
    const answered = new Map<string | null, number>()
    return delivered.map((key, index) => {
      const name = exactName(key)
      answered.set(name, (answered.get(name) ?? 0) + 1)
      if (name && (answered.get(name) ?? 0) <= (this.nameCounts.get(name) ?? 0)) return false
      if (index >= newFrom) return true
      if (key.from !== 'system') return false
      return lone ? !same(key, this.keys.at(-1)) : !this.systemContents.has(key.content)
    })
  }

  private placesOf(key: MessageKey): number[] {
    return this.places.get(key.id) ?? this.places.get(key.content) ?? []
  }

  /** Follows the delivery through the stored order for as long as it can, and gives each message's place. */
  private align(flow: readonly MessageKey[]): number[] {
    const aligned: number[] = []
    for (const key of flow) {
      const next = (aligned.at(-1) ?? -1) + 1
      // Senders shorten old tool results to save room.
      const shortened = next > 0 && key.from === 'tool' && this.flow[next]?.from === 'tool'
      const follows = shortened || same(key, this.flow[next])
      const place = follows ? next : this.placesOf(key).find((each) => each > next && same(key, this.flow[each]))
      if (place === undefined) break
      aligned.push(place)
    }
    return aligned
  }

  private isStoredRun(flow: readonly MessageKey[]): boolean {
    const starts = flow[0] ? this.placesOf(flow[0]) : []
    return starts.some((start) => flow.every((key, offset) => same(key, this.flow[start + offset])))
  }

  /**
   * How many leading messages of a delivery are history: those that reach the latest stored message, or that repeat
   * the opening exchange and what followed. That admits a whole history, a sliding window and a regenerated branch,
   * but not a "yes" that was also said earlier.
   */
  private resentCount(flow: readonly MessageKey[], fromFile: boolean): number {
    if ((fromFile || flow.length > 1) && this.isStoredRun(flow)) return flow.length
    const aligned = this.align(flow)
    const last = flow.slice(0, aligned.length).findLastIndex((key, index) => {
      const place = aligned[index] as number
      if (!same(key, this.flow[place])) return false
      const repeatsOpening = index > 0 && aligned[1] === 1 && (place === index || index === flow.length - 1)
      return repeatsOpening || same(key, this.flow.at(-1))
    })
    return last + 1
  }
}
