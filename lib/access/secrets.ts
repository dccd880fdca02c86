import { createHash, randomBytes, randomInt } from 'node:crypto'

export const TOKEN_PREFIX = 'eth_'

/** Without the characters that are mistaken for one another. */
const READABLE = 'abcdefghjkmnpqrstuvwxyz23456789'

export const newSecret = (): string => randomBytes(32).toString('base64url')

/** These secrets are random and long, so a fast hash is enough. Passwords are better-auth's to hash. */
export const hashOf = (secret: string): string => createHash('sha256').update(secret).digest('hex')

/** About 79 bits, in a form that can be read off a terminal. */
export function newCode(): string {
  const group = (): string => Array.from({ length: 4 }, () => READABLE[randomInt(READABLE.length)]).join('')
  return Array.from({ length: 4 }, group).join('-')
}

export const hashOfCode = (code: string): string => hashOf(code.toLowerCase().replace(/[\s-]/g, ''))
