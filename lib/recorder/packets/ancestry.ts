import type { DecisionRecord } from '@/lib/client/views/recorder'
import type { Provenance, TurnName } from './provenance'

export const MOST_ANCESTORS = 50

export interface Testimony extends TurnName {
  record: DecisionRecord
  provenance: Provenance
}

export type FindTurn = (name: TurnName) => Testimony | undefined

export interface Ancestry {
  /** Every turn that a verdict on the way names, whether or not it is on record. */
  named: TurnName[]
  found: Testimony[]
  circular: boolean
  /** It has more than can be followed. */
  cutShort: boolean
}

export function turnKey({ run, turn }: TurnName): string {
  return JSON.stringify([run, turn])
}

/** Follows `derivedFrom` from a turn. Two ways to one ancestor are no circle; a way back to a turn on the path is. */
export function traceAncestry(start: Testimony, find: FindTurn): Ancestry {
  const ancestry: Ancestry = { named: [], found: [], circular: false, cutShort: false }
  const seen = new Set<string>()

  function follow({ provenance }: Testimony, path: string[]): void {
    for (const name of provenance.fromTurns) {
      const key = turnKey(name)
      if (path.includes(key)) ancestry.circular = true
      if (path.includes(key) || seen.has(key)) continue
      if (seen.size === MOST_ANCESTORS) {
        ancestry.cutShort = true
        return
      }
      seen.add(key)
      ancestry.named.push(name)
      const ancestor = find(name)
      if (!ancestor) continue
      ancestry.found.push(ancestor)
      follow(ancestor, [...path, key])
    }
  }

  follow(start, [turnKey(start)])
  return ancestry
}
