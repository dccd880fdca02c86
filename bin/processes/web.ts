// The web server's process: Next.js's standalone server, tied to the launcher's life.

import { subscribe } from 'node:diagnostics_channel'
import type { IncomingMessage, Server } from 'node:http'
import { PEER_HEADER } from '@/lib/access/peer'
import { countFailure } from '@/lib/common/failures'
import { keepTallies } from '@/lib/db/tally-store'
import { report, stopRequested } from './link'

/** Requests in hand get this long to finish. Event streams never do, so there has to be a limit. */
const GRACE_MS = 1500

let server: Server | undefined

// Next.js keeps its server to itself, but Node announces it with each request, beginning with the health check.
subscribe('http.server.request.start', (message) => {
  server = (message as { server: Server }).server
  // By default a request is cut off after five minutes, which a large upload can outlast.
  server.requestTimeout = 0
  // A route cannot see the socket, and Next.js believes whatever X-Forwarded-For says.
  const { request } = message as { request: IncomingMessage }
  request.headers[PEER_HEADER] = request.socket.remoteAddress ?? 'unknown'
})

// Next.js prints whatever it catches, and an error's message can quote a conversation.
const print = console.error
console.error = (...words: unknown[]): void => {
  const error = words.find((word) => word instanceof Error)
  if (error) countFailure('framework', error)
  else print(...words)
}

const saveLastTallies = keepTallies(String(process.env.DATABASE_URL))

void stopRequested().then(() => {
  if (!server) process.exit(0)
  server.close(() => saveLastTallies().then(() => process.exit(0)))
  // Not left to the close, which an open event stream holds off.
  void saveLastTallies()
  setTimeout(() => process.exit(0), GRACE_MS)
})

process.env.NEXT_MANUAL_SIG_HANDLE = 'true'
process.env.NEXT_TELEMETRY_DISABLED = '1'
await import(new URL('../../web/server.js', import.meta.url).href)
await report({ type: 'ready' })
