// npm run migration -- NAME: writes the migration that the schema's changes need.
// npm run migration -- --redo: writes the latest one again, which is safe only while it is unreleased.
import { mkdir, writeFile } from 'node:fs/promises'
import { join, relative } from 'node:path'
import { program } from 'commander'
import { MIGRATIONS_FOLDER, readMigrations } from '@/lib/db/migrate'
import { readSchema } from './read-schema'
import { schemaDiff } from './schema-diff'

/** Prisma's schema cannot say that a column is generated. Keys are the definitions as Prisma writes them. */
const GENERATED_COLUMNS = {
  '"search" tsvector': `CASE WHEN kind = 'text' THEN to_tsvector('english', left(text, 20000)) END`,
}

function withGeneratedColumns(sql: string): string {
  return Object.entries(GENERATED_COLUMNS).reduce(
    (text, [column, expression]) => text.replace(column, `${column} GENERATED ALWAYS AS (${expression}) STORED`),
    sql,
  )
}

function folderFor(name: string | undefined): string {
  if (!name || !/^[a-z0-9_]+$/.test(name)) return program.error('Give a name such as add_accounts, or --redo.')
  return `${new Date().toISOString().replace(/\D/g, '').slice(0, 14)}_${name}`
}

program.argument('[name]').option('--redo', 'write the latest migration again').parse()

const migrations = await readMigrations(MIGRATIONS_FOLDER)
const redone = program.opts().redo ? migrations.pop() : undefined
const folder = join(MIGRATIONS_FOLDER, redone?.name ?? folderFor(program.args[0]))
const sql = await schemaDiff(migrations, await readSchema())
if (sql === undefined) program.error('The schema has no changes to write.')
else {
  await mkdir(folder, { recursive: true })
  await writeFile(join(folder, 'migration.sql'), `${withGeneratedColumns(sql).trim()}\n`)
  console.log(`Wrote ${relative('.', folder)}/migration.sql. Read it before you commit it.`)
}
