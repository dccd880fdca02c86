/** Bounds memory. Counts a fixed cost for each row beside its text. */
const HELD_CHARACTERS = 16_000_000
const ROW_OVERHEAD = 300

export interface Gathered<Row> {
  id: string | null
  rows: Row[]
}

/**
 * Collects single messages into their conversations, whose rows may be interleaved. In a very large file a
 * conversation whose rows lie far apart comes out in instalments, which the store joins by their id.
 */
export class Gathering<Row> {
  private readonly open = new Map<string | null, { rows: Row[]; characters: number }>()
  private characters = 0

  /** Gives the conversations that had to make room. */
  add(id: string | null, row: Row, length: number): Gathered<Row>[] {
    const conversation = this.open.get(id) ?? { rows: [], characters: 0 }
    conversation.rows.push(row)
    conversation.characters += length + ROW_OVERHEAD
    this.characters += length + ROW_OVERHEAD
    this.open.set(id, conversation)
    if (this.characters < HELD_CHARACTERS) return []
    if (conversation.characters > HELD_CHARACTERS / 2) return this.release()

    this.open.delete(id)
    const others = this.release()
    this.open.set(id, conversation)
    this.characters = conversation.characters
    return others
  }

  held(): Gathered<Row>[] {
    return [...this.open].map(([id, { rows }]) => ({ id, rows }))
  }

  private release(): Gathered<Row>[] {
    const all = this.held()
    this.open.clear()
    this.characters = 0
    return all
  }
}
