// Tables are found in Postgres's own catalogue, so that no list can forget a new one.
import pg from 'pg'
import { MIGRATION_HISTORY } from '@/lib/db/migrate'

export const quoted = pg.escapeIdentifier

export interface Table {
  name: string
  /** Without generated columns, which the database works out again. */
  columns: { name: string; type: string }[]
}

export interface ForeignKey {
  table: string
  name: string
  definition: string
}

const HERE = '(SELECT oid FROM pg_namespace WHERE nspname = current_schema())'

const notOfExtension = (oid: string): string =>
  `NOT EXISTS (SELECT FROM pg_depend WHERE objid = ${oid} AND deptype = 'e')`

export async function listTables(client: pg.Client): Promise<Table[]> {
  const { rows } = await client.query<Table>(
    `SELECT relname::text AS name, to_json(ARRAY(
       SELECT json_build_object('name', attname, 'type', format_type(atttypid, atttypmod)) FROM pg_attribute
       WHERE attrelid = pg_class.oid AND attnum > 0 AND NOT attisdropped AND attgenerated = '' ORDER BY attnum
     )) AS columns
     FROM pg_class
     WHERE relnamespace = ${HERE} AND relkind = 'r' AND relname <> $1 AND ${notOfExtension('pg_class.oid')}
     ORDER BY relname`,
    [MIGRATION_HISTORY],
  )
  return rows
}

export async function listForeignKeys(client: pg.Client): Promise<ForeignKey[]> {
  const { rows } = await client.query<ForeignKey>(`
    SELECT relname::text AS table, conname::text AS name, pg_get_constraintdef(pg_constraint.oid) AS definition
    FROM pg_constraint JOIN pg_class ON pg_class.oid = conrelid
    WHERE connamespace = ${HERE} AND contype = 'f' AND ${notOfExtension('conrelid')}`)
  return rows
}

/** Drops the kinds of object that migrations create. The schema itself, with its owner and grants, stays. */
export async function dropEverything(client: pg.Client): Promise<void> {
  const { rows } = await client.query<{ statement: string }>(`
    SELECT format('DROP %s IF EXISTS %s CASCADE', kind, name) AS statement FROM (
      SELECT oid, CASE relkind WHEN 'r' THEN 'TABLE' ELSE 'SEQUENCE' END AS kind, oid::regclass::text AS name
      FROM pg_class WHERE relnamespace = ${HERE} AND relkind IN ('r', 'S')
      UNION ALL SELECT oid, 'TYPE', oid::regtype::text FROM pg_type WHERE typnamespace = ${HERE} AND typtype = 'e'
      UNION ALL SELECT oid, 'ROUTINE', oid::regprocedure::text FROM pg_proc WHERE pronamespace = ${HERE}
    ) AS object
    WHERE ${notOfExtension('object.oid')} ORDER BY kind = 'TABLE' DESC`)
  for (const { statement } of rows) await client.query(statement)
}
