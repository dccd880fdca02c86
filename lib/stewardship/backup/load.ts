import type pg from 'pg'
import { listForeignKeys, listTables, quoted, type Table } from './catalogue'
import { addJobs, clearJobs } from './jobs'
import type { Piece } from './read-file'

const asArray = (rows: readonly string[]): string => `[${rows.join(',')}]`

async function insert(client: pg.Client, table: Table, columns: string[], rows: string[]): Promise<void> {
  const values = columns.map((column, place) => {
    // A column that the table lacks is refused by the database, in its own words.
    const type = table.columns.find(({ name }) => name === column)?.type ?? 'text'
    return `(value ->> ${place})::${type}`
  })
  await client.query(
    `INSERT INTO ${quoted(table.name)} (${columns.map(quoted).join(', ')}) OVERRIDING SYSTEM VALUE
     SELECT ${values.join(', ')} FROM jsonb_array_elements($1::jsonb)`,
    [asArray(rows)],
  )
}

async function setSequences(client: pg.Client, rows: string[]): Promise<void> {
  await client.query(
    'SELECT setval(to_regclass(quote_ident(value ->> 0)), (value ->> 1)::bigint) FROM jsonb_array_elements($1::jsonb)',
    [asArray(rows)],
  )
}

/** Rows come in any order and as they were stored. Adding the keys again checks every reference, and needs no superuser. */
async function withoutGuards(client: pg.Client, tables: Table[], work: () => Promise<void>): Promise<void> {
  const keys = await listForeignKeys(client)
  const alter = (table: string, change: string): Promise<unknown> =>
    client.query(`ALTER TABLE ${quoted(table)} ${change}`)
  for (const { table, name } of keys) await alter(table, `DROP CONSTRAINT ${quoted(name)}`)
  for (const { name } of tables) await alter(name, 'DISABLE TRIGGER USER')
  await work()
  for (const { name } of tables) await alter(name, 'ENABLE TRIGGER USER')
  for (const { table, name, definition } of keys) await alter(table, `ADD CONSTRAINT ${quoted(name)} ${definition}`)
}

/** Fills tables that have the backup's own shape. Resolves to those of its tables that no migration makes. */
export async function load(client: pg.Client, pieces: AsyncIterable<Piece>): Promise<string[]> {
  const tables = await listTables(client)
  const leftOut = new Set<string>()
  await clearJobs(client)
  await withoutGuards(client, tables, async () => {
    // A migration may have put rows in.
    for (const { name } of tables) await client.query(`DELETE FROM ${quoted(name)}`)
    for await (const piece of pieces) {
      if ('header' in piece || piece.rows.length === 0) continue
      const { section, rows } = piece
      if (section.section === 'jobs') await addJobs(client, rows)
      else if (section.section === 'sequences') await setSequences(client, rows)
      else {
        const table = tables.find(({ name }) => name === section.name)
        if (table) await insert(client, table, section.columns, rows)
        else leftOut.add(section.name)
      }
    }
  })
  return [...leftOut]
}
