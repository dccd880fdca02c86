// The floor under an import: what the database alone takes to store the rows that one leaves.
import type pg from 'pg'
import { withSession } from '@/lib/db/session'
import { listTables, quoted, type Table } from '@/lib/stewardship/backup/catalogue'
import { timed } from './measure'

const ROWS_PER_STATEMENT = 5000

/** Each comes after those that it refers to. Triggers fill `ReplyDay`. */
const TABLES = `Workspace Agent Import Conversation ConversationPrefix Receipt Turn Part Watch Cycle Reading Note
  Evidence Rejection Probe ProbeHit DaySummary DiscoveredPhrase Pass Entry Verdict Prediction Edition`.split(/\s+/)

export interface Statement {
  text: string
  values: [rows: string]
}

async function statementsFor(client: pg.Client, table: Table): Promise<Statement[]> {
  const [name, columns] = [quoted(table.name), table.columns.map((column) => quoted(column.name)).join(', ')]
  const text = `INSERT INTO ${name} (${columns}) SELECT ${columns} FROM json_populate_recordset(NULL::${name}, $1)`
  const statements: Statement[] = []
  await client.query(
    `BEGIN; DECLARE stored CURSOR FOR SELECT to_json(each)::text AS json FROM (SELECT ${columns} FROM ${name}) AS each`,
  )
  for (;;) {
    const { rows } = await client.query<{ json: string }>(`FETCH ${ROWS_PER_STATEMENT} FROM stored`)
    if (rows.length === 0) break
    statements.push({ text, values: [`[${rows.map(({ json }) => json).join(',')}]`] })
  }
  await client.query('COMMIT')
  return statements
}

export function rowsAsStatements(databaseUrl: string): Promise<Statement[]> {
  return withSession(databaseUrl, async (client) => {
    const tables = await listTables(client)
    const statements: Statement[] = []
    for (const name of TABLES) {
      const table = tables.find((each) => each.name === name)
      if (!table) throw new Error(`The store has no table ${name}.`)
      statements.push(...(await statementsFor(client, table)))
    }
    return statements
  })
}

/** Indexes and foreign keys stay on. */
export function timeStatements(databaseUrl: string, statements: readonly Statement[]): Promise<number> {
  return withSession(databaseUrl, (client) =>
    timed(async () => {
      for (const statement of statements) await client.query(statement)
    }),
  )
}
