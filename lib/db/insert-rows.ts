import { inChunks } from '@/lib/common/collections'
import { db } from './client'
import { Prisma } from './generated/client'

export type NewRow<Model extends Prisma.ModelName> = Extract<
  Prisma.TypeMap['model'][Model]['operations']['createMany']['args']['data'],
  unknown[]
>[number]

const ROWS_PER_STATEMENT = 2000

/**
 * Inserts rows as one JSON parameter, where `createMany` would bind each value on its own.
 * Every row must have the fields of the first.
 */
export async function insertRows<Model extends Prisma.ModelName>(
  model: Model,
  rows: readonly NewRow<Model>[],
): Promise<void> {
  const [first] = rows
  if (!first) return
  const table = Prisma.raw(`"${model}"`)
  const columns = Prisma.raw(
    Object.keys(first)
      .map((column) => `"${column}"`)
      .join(', '),
  )
  for (const chunk of inChunks(rows, ROWS_PER_STATEMENT)) {
    await db().$executeRaw`
      INSERT INTO ${table} (${columns})
      SELECT ${columns} FROM json_populate_recordset(NULL::${table}, ${JSON.stringify(chunk)}::text::json)`
  }
}
