import type { Checkpoint } from '@/lib/client/views/recorder'
import type { Link } from './event'
import { canonical, digestOf, sha256 } from './hashing'

export const PACK_FORMAT = 'ethogram-pack/1'
export const EVENT_SCHEMA = 'ethogram-events/1'

export interface Origin {
  agent: string
  run: string
  /** The software that began the record. */
  source: { ethogram: string; runtime: string }
}

/** The first line of a run's pack. The chain starts from it, so no chain can pass for another run's. */
export function headerOf(origin: Origin): string {
  return canonical({ kind: 'header', format: PACK_FORMAT, schema: EVENT_SCHEMA, ...origin })
}

export function startOf(header: string): Checkpoint {
  return { length: 0, head: sha256(header) }
}

/** The fields of a link and no others, whatever else the value holds. */
export function linkOf(event: Link): Link {
  const { sequence, id, turn, type, producer, parents, at, receivedAt, payloadCommitment, frameCommitment } = event
  return { sequence, id, turn, type, producer, parents, at, receivedAt, payloadCommitment, frameCommitment }
}

export function hashOf(link: Link, previous: string): string {
  return digestOf({ ...linkOf(link), previous })
}
