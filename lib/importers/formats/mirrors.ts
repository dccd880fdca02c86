/**
 * Pairs the copies of a message that a log writes to two streams. Each answers for one copy in the other stream, so a
 * real repeat is kept. The first copy is the one to keep, as it stays first however the log grows.
 */
export class Mirrors {
  /** By kind and then text, the stream of each message that has no copy yet. */
  private readonly unpaired = new Map<string, Map<string, string[]>>()

  isCopy(stream: string, kind: string, text: string): boolean {
    // The streams join a message's parts in different ways.
    const key = text.replace(/\s+/g, '')
    if (key === '') return false
    const texts = this.unpaired.get(kind) ?? new Map<string, string[]>()
    const streams = texts.get(key) ?? []
    this.unpaired.set(kind, texts.set(key, streams))
    const isCopy = streams.length > 0 && streams[0] !== stream
    if (isCopy) streams.pop()
    else streams.push(stream)
    return isCopy
  }

  /** Called between turns, across which equal messages are never copies. */
  forget(...kinds: string[]): void {
    if (kinds.length === 0) this.unpaired.clear()
    for (const kind of kinds) this.unpaired.delete(kind)
  }
}
