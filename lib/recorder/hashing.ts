import { createHash } from 'node:crypto'
import canonicalize from 'canonicalize'

/** RFC 8785. */
export function canonical(value: unknown): string {
  return canonicalize(value) ?? 'null'
}

export function sha256(text: string): string {
  return createHash('sha256').update(text).digest('hex')
}

export function digestOf(value: unknown): string {
  return sha256(canonical(value))
}

/** Without its salt, a commitment confirms no guess at what it stood for. */
export function commitmentTo(salt: string, canonicalJson: string): string {
  return sha256(salt + canonicalJson)
}
