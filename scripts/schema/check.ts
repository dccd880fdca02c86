// npm run check:schema [-- SCHEMA]: fails if the migrations do not produce the schema.
import { readFile } from 'node:fs/promises'
import { MIGRATIONS_FOLDER, readMigrations } from '@/lib/db/migrate'
import { schemaDiff } from './schema-diff'

const schema = await readFile(process.argv[2] ?? 'prisma/schema.prisma', 'utf8')
const missing = await schemaDiff(await readMigrations(MIGRATIONS_FOLDER), schema)

if (missing === undefined) {
  console.log('The migrations match the schema.')
} else {
  console.error(`${missing}\nThe migrations lack the changes above. Run \`npm run migration -- NAME\`.`)
  process.exitCode = 1
}
