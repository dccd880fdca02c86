import { EVENT_LIMITS } from '@/lib/client/sdk/events'
import { withoutReasoning } from '@/lib/client/sdk/reasoning'
import { EthogramError } from '@/lib/common/errors'
import { maskSecrets } from '@/lib/conversations/secrets'
import type { Link } from './event'
import { canonical } from './hashing'
import type { IncomingEvent } from './incoming'

/** An event that is ready for a chain, with its content as canonical JSON. */
export interface Draft extends Pick<Link, 'id' | 'turn' | 'type' | 'producer' | 'parents' | 'at'> {
  payload: string
  frame: string | null
}

export function refusal(code: EthogramError['code'], id: string, reason: string): EthogramError {
  return new EthogramError(code, `Event "${id}" is refused: ${reason}. Nothing of this request was stored.`)
}

/** RFC 8785 has no form for half a surrogate pair, which clipping a text often leaves, nor for an infinite number. */
function cleaned(id: string, value: unknown, depth: number): unknown {
  if (typeof value === 'string') return value.toWellFormed()
  if (typeof value === 'number' && !Number.isFinite(value)) throw refusal('invalid', id, 'it holds too large a number')
  if (typeof value !== 'object' || value === null) return value
  if (depth > EVENT_LIMITS.depth) throw refusal('invalid', id, `it nests deeper than ${EVENT_LIMITS.depth} levels`)
  const inner = (key: string, each: unknown): unknown => cleaned(id, withoutReasoning(key, each), depth + 1)
  if (Array.isArray(value)) return value.map((each) => inner('', each))
  return Object.fromEntries(Object.entries(value).map(([key, each]) => [key.toWellFormed(), inner(key, each)]))
}

function contentOf(event: IncomingEvent, field: 'payload' | 'frame'): string {
  const json = canonical(cleaned(event.id, withoutReasoning('', event[field]), 1))
  if (json.length <= EVENT_LIMITS[field]) return json
  throw refusal('too_large', event.id, `its ${field} is over ${EVENT_LIMITS[field].toLocaleString('en-US')} characters`)
}

export function draftOf(event: IncomingEvent): Draft {
  const hasFrame = event.frame !== undefined && event.frame !== null
  return { ...event, payload: contentOf(event, 'payload'), frame: hasFrame ? contentOf(event, 'frame') : null }
}

/** A field's name often tells that its value is a secret, so the two are read together. */
function maskedField(key: string, text: string): string {
  const opening = `${key}: "`
  const together = maskSecrets(`${opening}${text}"`).text
  const isIntact = together.startsWith(opening) && together.endsWith('"')
  return isIntact ? together.slice(opening.length, -1) : maskSecrets(text).text
}

/** One mask can lay bare the secret beside it. Repeating until none is left lets masked content be compared. */
function fullyMasked(key: string, text: string, rounds = 4): string {
  const once = maskedField(key, text)
  return once === text || rounds === 1 ? once : fullyMasked(key, once, rounds - 1)
}

/** A string at a time, so that no mask can reach across the structure between two. */
export function masked(json: string): string {
  // A mask of bounded length may end inside a surrogate pair.
  const mask = (key: string, value: unknown): unknown =>
    typeof value === 'string' ? fullyMasked(key, value).toWellFormed() : value
  return canonical(JSON.parse(json, mask))
}

export function maskedDraft(draft: Draft): Draft {
  return { ...draft, payload: masked(draft.payload), frame: draft.frame && masked(draft.frame) }
}
