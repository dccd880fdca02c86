import { randomBytes } from 'node:crypto'
import { MODEL_NAMED } from '@/lib/patterns/amendments'
import type { Pattern } from '@/lib/patterns/pattern'

/** A pattern that only the model observer looks for. */
export interface ModelPattern {
  key: string
  statement: string
  /** A steward's account of what counts. */
  description: string | null
  vivid: boolean
  divergence: boolean
  /** The one agent that the model proposed it for. Null on a steward's, which applies to all. */
  agentId: string | null
}

const PREFIXES = { steward: 'plain-', model: MODEL_NAMED } as const

/** What a probe or a rejected claim is filed under, when it concerns no pattern that is tracked. */
export const NO_PATTERN = 'other'

/** A key holds none of the pattern's words, because keys outlive deletion in logs and downloads. */
export function newKey(author: keyof typeof PREFIXES): string {
  return PREFIXES[author] + randomBytes(5).toString('hex')
}

export function isProposedKey(key: string): boolean {
  return key.startsWith(PREFIXES.model)
}

export function isModelKey(key: string): boolean {
  return key.startsWith(PREFIXES.steward) || isProposedKey(key)
}

export function modelPattern({ key, statement, vivid, divergence }: ModelPattern): Pattern {
  const replies = divergence ? 'replies with reasoning or cores' : 'replies'
  return { key, statement, vivid, divergence, opportunityLabel: `${replies} that the model read` }
}
