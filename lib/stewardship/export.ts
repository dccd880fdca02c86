import { permit, type Scope } from '@/lib/common/scope'
import { db } from '@/lib/db/client'
import { Prisma } from '@/lib/db/generated/client'
import { nameShownTo } from '@/lib/importers/import-views'
import { readSettings } from '@/lib/settings/store'
import { TABLES } from './exported'
import type { Exported } from './exported/table'

const ROWS_PER_READ = 500

function isInWorkspace(table: Prisma.ModelName, workspaceId: string): Prisma.Sql {
  const { column, table: parent } = (TABLES[table] as Exported).owner
  const foreignKey = Prisma.raw(`"${table}"."${column}"`)
  if (parent === 'Workspace') return Prisma.sql`${foreignKey} = ${workspaceId}::uuid`
  const from = Prisma.raw(`"${parent}"`)
  return Prisma.sql`(SELECT ${isInWorkspace(parent, workspaceId)} FROM ${from} WHERE ${from}.id = ${foreignKey})`
}

type Row = Record<string, unknown>

async function* rowsOf(scope: Scope, name: Prisma.ModelName, { key, omit = [] }: Exported): AsyncGenerator<Row> {
  const table = Prisma.raw(`"${name}"`)
  const keyColumns = Prisma.raw(key.map((column) => `"${column}"`).join(', '))
  const fields = Object.keys(Prisma[`${name}ScalarFieldEnum`]).filter((field) => !omit.includes(field))
  const columns = Prisma.raw(fields.map((field) => `"${field}"`).join(', '))

  for (let afterLast = Prisma.empty; ; ) {
    const rows = await db().$queryRaw<Row[]>`
      SELECT ${columns} FROM ${table} WHERE ${isInWorkspace(name, scope.workspaceId)} ${afterLast}
      ORDER BY ${keyColumns} LIMIT ${ROWS_PER_READ}::int`
    yield* rows
    const last = rows[ROWS_PER_READ - 1]
    if (!last) return
    afterLast = Prisma.sql`AND (${keyColumns}) > (${Prisma.join(key.map((column) => last[column]))})`
  }
}

/** A watched folder's import is named by a path of the server's. */
async function importShownTo(scope: Scope, row: Row): Promise<Row> {
  const watched = (await db().watchedFolder.count({ where: { id: String(row.id) } })) > 0
  return { ...row, filename: nameShownTo(scope, String(row.filename), watched) }
}

/** Everything in the workspace as JSON Lines, each with a `type`. The last is `end`, so a cut-off copy can be told. */
export function exportWorkspace(scope: Scope, now: Date): AsyncGenerator<string> {
  permit(scope, 'steward')
  const line = (type: string, fields: Row): string => `${JSON.stringify({ type, ...fields })}\n`

  return (async function* lines() {
    yield line('workspace', { id: scope.workspaceId, format: 1, exportedAt: now, settings: await readSettings(scope) })
    for (const [name, exported] of Object.entries(TABLES) as [Prisma.ModelName, Exported | null][]) {
      const type = name.replace(/\B(?=[A-Z])/g, '-').toLowerCase()
      if (!exported) continue
      for await (const row of rowsOf(scope, name, exported)) {
        yield line(type, name === 'Import' ? await importShownTo(scope, row) : row)
      }
    }
    yield line('end', {})
  })()
}
