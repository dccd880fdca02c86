import { inChunks } from '@/lib/common/collections'
import { db } from './client'
import { Prisma } from './generated/client'

export type NewRow<Model extends Prisma.ModelName> = Extract<
  Prisma.TypeMap['model'][Model]['operations']['createMany']['args']['data'],
  unknown[]
>[number]

const ROWS_PER_STATEMENT = 2000

const quoted = (name: string): string => `"${name}"`

async function insert(model: Prisma.ModelName, rows: readonly object[], onConflict = Prisma.empty): Promise<void> {
  const [first] = rows
  if (!first) return
  const table = Prisma.raw(quoted(model))
  const columns = Prisma.raw(Object.keys(first).map(quoted).join(', '))
  for (const chunk of inChunks(rows, ROWS_PER_STATEMENT)) {
    await db().$executeRaw`
      INSERT INTO ${table} (${columns})
      SELECT ${columns} FROM json_populate_recordset(NULL::${table}, ${JSON.stringify(chunk)}::text::json)
      ${onConflict}`
  }
}

/**
 * Inserts rows as one JSON parameter, where `createMany` would bind each value on its own.
 * Every row must have the fields of the first.
 */
export function insertRows<Model extends Prisma.ModelName>(
  model: Model,
  rows: readonly NewRow<Model>[],
): Promise<void> {
  return insert(model, rows)
}

/** As `insertRows`, but a row whose key is taken overwrites the stored one. No two of them may share a key. */
export function upsertRows<Model extends Prisma.ModelName>(
  model: Model,
  key: readonly (keyof NewRow<Model> & string)[],
  rows: readonly NewRow<Model>[],
): Promise<void> {
  const changes = Object.keys(rows[0] ?? {})
    .map(quoted)
    .map((column) => `${column} = excluded.${column}`)
  return insert(
    model,
    rows,
    Prisma.raw(`ON CONFLICT (${key.map(quoted).join(', ')}) DO UPDATE SET ${changes.join(', ')}`),
  )
}
