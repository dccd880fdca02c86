// npm run check:schema [-- SCHEMA]: fails if the migrations do not produce the schema.
import { readFile } from 'node:fs/promises'
import { MIGRATIONS_FOLDER, readMigrations } from '@/lib/db/migrate'
import { readSchema } from './read-schema'
import { schemaDiff } from './schema-diff'

const schema = process.argv[2] ? await readFile(process.argv[2], 'utf8') : await readSchema()
const missing = await schemaDiff(await readMigrations(MIGRATIONS_FOLDER), schema)

if (missing === undefined) {
  console.log('The migrations match the schema.')
} else {
  console.error(`${missing}\nThe migrations lack the changes above. Run \`npm run migration -- NAME\`.`)
  process.exitCode = 1
}
