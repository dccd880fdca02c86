import type * as AsyncHooks from 'node:async_hooks'
import type * as Crypto from 'node:crypto'
import type * as Fs from 'node:fs'
import type * as Os from 'node:os'
import type * as Path from 'node:path'

/**
 * Node's own modules, fetched on use and never imported, so that `ethogram/client` still loads in a browser or at
 * the edge, where only the recorder cannot work.
 */
function builtin<Module>(name: string): Module {
  const found = globalThis.process?.getBuiltinModule?.(name)
  if (!found) throw new Error('The recorder needs the file system of Node 20.16 or later.')
  return found as Module
}

export const node = {
  fs: (): typeof Fs => builtin('node:fs'),
  os: (): typeof Os => builtin('node:os'),
  path: (): typeof Path => builtin('node:path'),
  crypto: (): typeof Crypto => builtin('node:crypto'),
  asyncHooks: (): typeof AsyncHooks => builtin('node:async_hooks'),
}

export function sha256(content: string | Uint8Array): string {
  return node.crypto().createHash('sha256').update(content).digest('hex')
}

export function randomName(): string {
  return Array.from(crypto.getRandomValues(new Uint8Array(6)), (byte) => byte.toString(16).padStart(2, '0')).join('')
}

/** Undefined if the file is not there, as when another process was first to it. */
export function unlessGone<Result>(work: () => Result): Result | undefined {
  try {
    return work()
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'ENOENT') return undefined
    throw error
  }
}
