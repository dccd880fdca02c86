import type { PGlite } from '@electric-sql/pglite'
import { HEADER_BYTES, messagesIn, query, readCString, SYNC, typeOf } from './wire'

export interface Answer {
  /** What the sender gets: everything but the notifications. */
  bytes: Buffer
  notifications: { channel: string; message: Buffer }[]
  /** The tags of the commands that completed, such as `SET`. */
  commands: string[]
  /** No transaction or unfinished exchange is open, so another client can be served. */
  idle: boolean
}

/** Sends whole protocol messages to PGlite's only session. Throws if Postgres itself has gone down. */
export async function exchange(postgres: PGlite, request: Buffer): Promise<Answer> {
  const chunks: Buffer[] = []
  // Each chunk is a view of memory that Postgres is about to reuse, hence the copy.
  await postgres.execProtocolRawStream(request, {
    syncToFs: false,
    onRawData: (data) => chunks.push(Buffer.from(data)),
  })

  const answer: Answer = { bytes: Buffer.concat(chunks), notifications: [], commands: [], idle: false }
  for (const message of messagesIn(answer.bytes)) {
    const type = typeOf(message)
    if (type === 'Z') answer.idle = message.toString('latin1', HEADER_BYTES) === 'I'
    if (type === 'C') answer.commands.push(readCString(message, HEADER_BYTES).text)
    if (type === 'A') answer.notifications.push({ channel: readCString(message, HEADER_BYTES + 4).text, message })
    if (type === 'E') throwIfFatal(message)
  }
  if (answer.notifications.length > 0) {
    answer.bytes = Buffer.concat([...messagesIn(answer.bytes)].filter((message) => typeOf(message) !== 'A'))
  }
  return answer
}

/** Undoes whatever a vanished client left open. */
export async function rollBack(postgres: PGlite): Promise<void> {
  // A bare Sync would commit an unfinished exchange, but after an error Postgres ignores all that precedes one.
  for (const request of [query('ROLLBACK'), SYNC, query('ROLLBACK')]) await exchange(postgres, request)
}

/** PGlite carries on after errors that end a real server's process, in a state that must not take writes. */
export function isFatal(severity: string | undefined): boolean {
  return severity === 'FATAL' || severity === 'PANIC'
}

function throwIfFatal(error: Buffer): void {
  const fields = error.toString('utf8', HEADER_BYTES).split('\0')
  const field = (type: string): string | undefined => fields.find((each) => each.startsWith(type))?.slice(1)
  if (isFatal(field('V'))) throw new Error(field('M'))
}
