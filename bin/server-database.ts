import pg from 'pg'
import { EthogramError, messageOf } from '@/lib/common/errors'

const CONNECT_MS = 10_000

/** Our own words, since the driver's can quote parts of a malformed URL, and with them the password. */
const REASONS: Record<string, string> = {
  ECONNREFUSED: 'the connection was refused',
  ENOTFOUND: 'its host was not found',
  EAI_AGAIN: 'its host was not found',
  ENOENT: 'a socket or file that it names does not exist',
  ERR_INVALID_URL: 'it is not a valid URL; percent-encode any special characters in the password',
  '28P01': 'the user name or password is wrong',
  '28000': 'the server does not admit this user',
  '3D000': 'the server has no such database',
}

/** The URL in DATABASE_URL once it is known to work, or nothing if the embedded database is to be used. */
export async function serverDatabaseUrl(): Promise<string | undefined> {
  const url = process.env.DATABASE_URL
  if (!url) return undefined
  if (!/^postgres(ql)?:\/\//.test(url)) throw unusable('it does not begin with postgresql://')
  try {
    const client = new pg.Client({ connectionString: url, connectionTimeoutMillis: CONNECT_MS })
    await client.connect()
    await client.end()
  } catch (error) {
    const { code } = error as { code?: string }
    throw unusable(code ? (REASONS[code] ?? `error ${code}`) : messageOf(error))
  }
  return url
}

function unusable(reason: string): EthogramError {
  const advice = 'Check the URL and the server, or unset DATABASE_URL to use the embedded database.'
  return new EthogramError('unavailable', `Cannot reach the database in DATABASE_URL: ${reason}. ${advice}`)
}
