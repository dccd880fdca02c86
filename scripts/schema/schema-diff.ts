import { mkdtemp, readFile, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { basename, join } from 'node:path'
import { PGlite } from '@electric-sql/pglite'
import { PrismaPg } from '@prisma/adapter-pg'
import { bindMigrationAwareSqlAdapterFactory, ColumnTypeEnum } from '@prisma/driver-adapter-utils'
import * as bindings from '@prisma/schema-engine-wasm/schema_engine_bg'
import pg from 'pg'
import { addressIn } from '@/lib/db/embedded/address'
import { Pooler } from '@/lib/db/embedded/pooler'
import type { Migration } from '@/lib/db/migrate'

// `prisma migrate` downloads a native engine. This is the same engine as WebAssembly, from the npm registry.

/** The adapter rejects the catalogue's `char` and `name` types and their arrays, which read just as well as text. */
const TEXT_TYPE_OF: Record<number, number> = { 18: 25, 19: 25, 1002: 1009, 1003: 1009 }

/** The engine insists on a character for a constraint's kind, a type that the adapter never reports. */
class CatalogueAdapter extends PrismaPg {
  override async connect(): ReturnType<PrismaPg['connect']> {
    const adapter = await super.connect()
    const queryRaw = adapter.queryRaw.bind(adapter)
    adapter.queryRaw = async (query) => {
      const result = await queryRaw(query)
      const column = result.columnNames.indexOf('constraint_type')
      if (column >= 0 && query.sql.includes('contype AS')) result.columnTypes[column] = ColumnTypeEnum.Character
      return result
    }
    return adapter
  }
}

/** The SQL that takes a database from `migrations` to `schema`, or nothing if they agree. */
export async function schemaDiff(migrations: Migration[], schema: string): Promise<string | undefined> {
  await loadEngine()
  return withMigrated(migrations, async (pool) => {
    const adapter = bindMigrationAwareSqlAdapterFactory(new CatalogueAdapter(pool))
    const engine = await bindings.SchemaEngine.new({ datamodels: [['schema.prisma', schema]] }, () => {}, adapter)
    const files = [{ path: 'schema.prisma', content: schema }]
    const { exitCode, stdout } = await engine.diff({
      from: { tag: 'schemaDatasource', files, configDir: '.' },
      to: { tag: 'schemaDatamodel', files },
      script: true,
      exitCode: true,
      filters: { externalTables: [], externalEnums: [] },
    })
    return exitCode === 0 ? undefined : (stdout ?? '')
  })
}

async function loadEngine(): Promise<void> {
  Object.assign(globalThis, { PRISMA_WASM_PANIC_REGISTRY: { set_message: console.error } })
  const path = new URL('schema_engine_bg.wasm', import.meta.resolve('@prisma/schema-engine-wasm'))
  const imports = { './schema_engine_bg.js': bindings } as unknown as WebAssembly.Imports
  const { instance } = await WebAssembly.instantiate(await readFile(path), imports)
  const glue = bindings as unknown as { __wbg_set_wasm(exports: WebAssembly.Exports): void }
  glue.__wbg_set_wasm(instance.exports)
  const start = instance.exports.__wbindgen_start as () => void
  start()
}

async function withMigrated<T>(migrations: Migration[], work: (pool: pg.Pool) => Promise<T>): Promise<T> {
  const postgres = await PGlite.create()
  for (const { sql } of migrations) await postgres.exec(sql)

  const folder = await mkdtemp(join(tmpdir(), 'ethogram-'))
  const address = addressIn(process.platform === 'win32' ? `//./pipe/${basename(folder)}` : folder)
  const pooler = new Pooler(postgres, { idleTransactionMs: 60_000, onFatal: console.error })
  await pooler.listen(address.socket)
  const pool = new pg.Pool({ connectionString: address.url })
  pool.on('connect', (client) => presentCatalogueTypesAsText(client as unknown as pg.Client))
  try {
    return await work(pool)
  } finally {
    await pool.end()
    await pooler.close(1000)
    await postgres.close()
    await rm(folder, { recursive: true, force: true })
  }
}

function presentCatalogueTypesAsText(client: pg.Client): void {
  client.connection.prependListener('rowDescription', ({ fields }: { fields: pg.FieldDef[] }) => {
    for (const field of fields) field.dataTypeID = TEXT_TYPE_OF[field.dataTypeID] ?? field.dataTypeID
  })
}
