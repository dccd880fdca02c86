import pg from 'pg'

const CONNECT_MS = 10_000

/** Runs `work` on a connection of its own: outside any transaction, and without Prisma or a migrated schema. */
export async function withSession<T>(url: string, work: (client: pg.Client) => Promise<T>): Promise<T> {
  const client = new pg.Client({ connectionString: url, connectionTimeoutMillis: CONNECT_MS })
  // A lost connection also rejects the query in hand, which is where it is reported.
  client.on('error', () => {})
  await client.connect()
  try {
    return await work(client)
  } finally {
    await client.end()
  }
}

export async function hasTable(client: pg.Client, name: string): Promise<boolean> {
  const { rows } = await client.query<{ found: boolean }>('SELECT to_regclass($1) IS NOT NULL AS found', [`"${name}"`])
  return rows[0]?.found === true
}
