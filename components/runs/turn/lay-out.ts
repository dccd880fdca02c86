interface Caused {
  id: string
  parents: string[]
}

/** A row is an index into the events. */
export interface Place {
  id: string
  row: number
  lane: number
}

export interface Layout {
  places: Place[]
  edges: { from: Place; to: Place }[]
  lanes: number
}

/**
 * One row to an event, parents first. An event holds its lane until its last child, so an edge runs straight down
 * its parent's lane, and passes through no other event.
 */
export function layOut(events: Caused[]): Layout {
  const lastChildRow = new Map(events.flatMap(({ parents }, row) => parents.map((parent) => [parent, row] as const)))
  const places = new Map<string, Place>()
  const edges: Layout['edges'] = []
  const heldUntil: number[] = []

  for (const [row, { id, parents }] of events.entries()) {
    const sources = [...new Set(parents)].flatMap((parent) => places.get(parent) ?? [])
    const inherited = sources.map(({ lane }) => lane).filter((lane) => heldUntil[lane] === row)
    const free = [...heldUntil, -1].findIndex((until) => until < row)
    const place = { id, row, lane: inherited.length > 0 ? Math.min(...inherited) : free }

    heldUntil[place.lane] = lastChildRow.get(id) ?? row
    places.set(id, place)
    edges.push(...sources.map((from) => ({ from, to: place })))
  }
  return { places: [...places.values()], edges, lanes: heldUntil.length }
}

/** An event and all that led to it. Parents come first in `events`. */
export function ancestryOf(id: string, events: Caused[]): Set<string> {
  const ancestry = new Set([id])
  for (const event of events.toReversed()) {
    if (ancestry.has(event.id)) for (const parent of event.parents) ancestry.add(parent)
  }
  return ancestry
}
