import type { Checkpoint } from '@/lib/client/views/recorder'
import { hashOf } from './chain'
import type { Draft } from './draft'
import type { Link } from './event'
import { commitmentTo } from './hashing'

export interface Salted {
  salt: string
  json: string
}

/** A link with the content that opens its commitments. That content is null once it is erased, or if it is withheld. */
export interface SealedEvent extends Link {
  hash: string
  payload: Salted | null
  frame: Salted | null
}

/** Links drafts to the end of a chain. */
export function seal(end: Checkpoint, drafts: readonly Draft[], now: Date, newSalt: () => string): SealedEvent[] {
  let previous = end.head
  return drafts.map((draft, index) => {
    const payload = { salt: newSalt(), json: draft.payload }
    const frame = draft.frame === null ? null : { salt: newSalt(), json: draft.frame }
    const link: Link = {
      ...draft,
      sequence: end.length + index + 1,
      receivedAt: now.toISOString(),
      payloadCommitment: commitmentTo(payload.salt, payload.json),
      frameCommitment: frame && commitmentTo(frame.salt, frame.json),
    }
    previous = hashOf(link, previous)
    return { ...link, hash: previous, payload, frame }
  })
}
