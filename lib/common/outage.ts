/** A failure that is the fault of neither the caller nor the code, and that passes once the store is back. */
export type Outage = 'database-lost' | 'disk-full'

/** Postgres's `disk_full`, and the system's words for it. */
const DISK_FULL = /^(53100|ENOSPC|EDQUOT|EFBIG)$/

/** Postgres: a broken connection, a shutdown or start-up, no free connection, no such database, a standby, an I/O error. */
const POSTGRES_LOST = /^(08...|57P0[1-4]|53300|3D000|25006|58030)$/
/** Prisma: unreachable, timed out, no such database, closed, no free connection. */
const PRISMA_LOST = /^(P1001|P1002|P1003|P1008|P1017|P2024|P2037)$/
const SOCKET_LOST = /^(ECONNREFUSED|ECONNRESET|EPIPE|ETIMEDOUT|EHOSTUNREACH|ENETUNREACH|ENOTFOUND|EAI_AGAIN)$/
/** The driver gives these no code. */
const DRIVER_LOST =
  /^(Connection terminated|Client has encountered a connection error|timeout exceeded when trying to connect|Transaction API error: Unable to start a transaction)/

const DEEPEST_CAUSE = 6

interface Failure {
  name?: unknown
  code?: unknown
  originalCode?: unknown
  message?: unknown
  syscall?: unknown
  cause?: unknown
  meta?: { driverAdapterError?: unknown }
}

function ownOutage({ name, code, originalCode, message, syscall }: Failure): Outage | null {
  const codes = [code, originalCode].filter((each) => typeof each === 'string')
  if (codes.some((each) => DISK_FULL.test(each))) return 'disk-full'
  if (codes.some((each) => [POSTGRES_LOST, PRISMA_LOST, SOCKET_LOST].some((lost) => lost.test(each)))) {
    return 'database-lost'
  }
  // A Unix socket is missing while its server is down. Prisma passes the code on without the system call.
  if (code === 'ENOENT' && (syscall === 'connect' || name === 'PrismaClientKnownRequestError')) return 'database-lost'
  return typeof message === 'string' && DRIVER_LOST.test(message) ? 'database-lost' : null
}

/** Looks through the wrappers of Prisma and of our own code. */
export function outageOf(error: unknown, depth = 0): Outage | null {
  if (typeof error !== 'object' || error === null || depth > DEEPEST_CAUSE) return null
  const failure: Failure = error
  // A refusal has said what is wrong. Its cause may be a socket other than the database's, such as a model's.
  if (failure.name === 'EthogramError' && failure.code !== 'unavailable') return null
  return ownOutage(failure) ?? outageOf(failure.meta?.driverAdapterError ?? failure.cause, depth + 1)
}

export const OUTAGE_MESSAGES: Record<Outage, string> = {
  'database-lost': 'The database is not answering. Ethogram reconnects by itself, so try again shortly.',
  'disk-full': 'The disk is full. Ethogram carries on by itself once there is room, so free some and try again.',
}
