import { createHash } from 'node:crypto'
import type { Behaviour } from './behaviour'

/** A short name for a set of detectors, whatever their order. */
export function versionOf(behaviours: readonly Pick<Behaviour, 'key' | 'version'>[]): string {
  const names = behaviours.map(({ key, version }) => `${key}@${version}`).sort()
  return `built-in-${createHash('sha256').update(names.join()).digest('hex').slice(0, 8)}`
}
