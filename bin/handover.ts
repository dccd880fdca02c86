// `ethogram watch` may hold the embedded database for days. It gives way when `ethogram start` asks, and then joins.
import { once } from 'node:events'
import { rmSync } from 'node:fs'
import { connect, createServer, type Socket } from 'node:net'
import type { Address } from '@/lib/db/embedded/address'

const HANDOVER_MS = 30_000

const socketOf = ({ folder }: Address): string => `${folder}/handover`

export interface Handover {
  asked: AbortSignal
  /** Tells whoever asked that the database has stopped. */
  finish(): void
}

/** Only the holder of the database may call this, so a socket that is already there is a dead one's. */
export async function offerHandover(address: Address): Promise<Handover> {
  const asked = new AbortController()
  const askers: Socket[] = []
  const server = createServer((socket) => {
    askers.push(socket.on('error', () => {}))
    asked.abort()
  })
  if (process.platform !== 'win32') rmSync(socketOf(address), { force: true })
  await once(server.listen(socketOf(address)), 'listening')

  function finish(): void {
    server.close()
    for (const socket of askers) socket.destroy()
  }
  return { asked: asked.signal, finish }
}

/** Resolves when no `watch` holds the database. If one will not let go, the folder's lock says so next. */
export function askForHandover(address: Address): Promise<void> {
  return new Promise((resolve) => {
    const socket = connect({ path: socketOf(address), timeout: HANDOVER_MS })
    socket.on('error', () => {})
    socket.on('timeout', () => socket.destroy())
    socket.on('close', () => resolve()).resume()
  })
}
