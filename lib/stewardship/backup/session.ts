import type pg from 'pg'
import { withSession } from '@/lib/db/session'

/** Pins how values are written as text, whatever the server's settings, and lifts its limits on a long statement. */
const SETTINGS = `
  SET LOCAL TimeZone = 'UTC'; SET LOCAL DateStyle = 'ISO, YMD'; SET LOCAL IntervalStyle = 'postgres';
  SET LOCAL extra_float_digits = 3; SET LOCAL bytea_output = 'hex';
  SET LOCAL statement_timeout = 0; SET LOCAL idle_in_transaction_session_timeout = 0`

type Mode = 'ISOLATION LEVEL REPEATABLE READ READ ONLY' | 'READ WRITE'

/** Prisma's transactions time out. This one does not, and the end of its session rolls back whatever failed. */
export function inTransaction<T>(url: string, mode: Mode, work: (client: pg.Client) => Promise<T>): Promise<T> {
  return withSession(url, async (client) => {
    await client.query(`BEGIN ${mode}; ${SETTINGS}`)
    const result = await work(client)
    await client.query('COMMIT')
    return result
  })
}
