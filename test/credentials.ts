// Credentials for tests are put together as they run, so that no literal in the repository looks like a real one.
import { createHash } from 'node:crypto'

/** Letters and digits, the same for the same arguments. */
export function gibberish(length: number, seed = 0): string {
  const bytes = createHash('shake256', { outputLength: length * 2 }).update(`${length} ${seed}`)
  return `k7Q2${bytes.digest('base64').replace(/\W/g, '')}`.slice(0, length)
}

export const madeUpToken = (seed = 0): string => `ghp_${gibberish(36, seed)}`
