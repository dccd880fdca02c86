import { createHash } from 'node:crypto'
import { lstatSync, mkdirSync, realpathSync } from 'node:fs'
import { connect } from 'node:net'
import { join } from 'node:path'
import { EthogramError } from '@/lib/common/errors'

/** Postgres clients are given a folder and a port, and derive this name from them. */
const SOCKET_NAME = '.s.PGSQL.5432'
/** The limit on macOS. Linux allows four bytes more. */
const LONGEST_SOCKET_PATH = 103

export interface Address {
  folder: string
  socket: string
  url: string
}

export function addressIn(folder: string): Address {
  const parameters = new URLSearchParams({ host: folder, port: '5432', sslmode: 'disable' })
  return { folder, socket: `${folder}/${SOCKET_NAME}`, url: `postgresql://postgres@localhost/postgres?${parameters}` }
}

/**
 * Where the database of an existing data folder listens, in a folder that only this user can enter.
 * It depends on nothing but the data folder, so other commands can find it and it survives a restart.
 */
export function prepareAddress(dataFolder: string): Address {
  const path = realpathSync(dataFolder)
  const name = `ethogram-${createHash('sha256').update(path).digest('hex').slice(0, 24)}`
  if (process.platform === 'win32') return addressIn(`//./pipe/${name}`)

  const inside = addressIn(join(path, 'socket'))
  // Not os.tmpdir(), which may itself be long, and may differ between two commands.
  const address = Buffer.byteLength(inside.socket) <= LONGEST_SOCKET_PATH ? inside : addressIn(join('/tmp', name))
  mkdirSync(address.folder, { recursive: true, mode: 0o700 })
  const stats = lstatSync(address.folder)
  if (!stats.isDirectory() || stats.uid !== process.getuid?.() || (stats.mode & 0o077) !== 0) {
    const message = `${address.folder} must be a folder that only you can open. Remove it, or run as the user who owns it.`
    throw new EthogramError('forbidden', message)
  }
  return address
}

/** Only a socket that is missing or refuses counts as dead. A busy one may fail in other ways. */
export function isListening(path: string): Promise<boolean> {
  return new Promise((resolve) => {
    const socket = connect({ path }, () => {
      socket.destroy()
      resolve(true)
    })
    socket.on('error', ({ code }: NodeJS.ErrnoException) => resolve(code !== 'ENOENT' && code !== 'ECONNREFUSED'))
  })
}
