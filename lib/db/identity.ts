import { db } from './client'
import { hasTable, withSession } from './session'

/** Null for a database that Ethogram has not yet opened. It changes nothing, so it may precede migration. */
export function readStoreId(url: string): Promise<string | null> {
  return withSession(url, async (client) => {
    if (!(await hasTable(client, 'Store'))) return null
    return (await client.query<{ id: string }>('SELECT id FROM "Store"')).rows[0]?.id ?? null
  })
}

/** The same, through the process's own connections. */
export async function currentStoreId(): Promise<string | null> {
  const tables = await db().$queryRaw<unknown[]>`SELECT 1 WHERE to_regclass('"Store"') IS NOT NULL`
  return tables.length === 0 ? null : ((await db().store.findFirst())?.id ?? null)
}

/** Gives a migrated store its identity, unless it has one. Any number of processes may do so at once. */
export function ensureStoreId(url: string): Promise<string> {
  return withSession(url, async (client) => {
    await client.query(`
      INSERT INTO "Store" (id, "createdAt") VALUES (gen_random_uuid(), now() AT TIME ZONE 'UTC') ON CONFLICT DO NOTHING`)
    return String((await client.query<{ id: string }>('SELECT id FROM "Store"')).rows[0]?.id)
  })
}
