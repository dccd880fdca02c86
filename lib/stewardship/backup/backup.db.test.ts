import { createHash, randomBytes } from 'node:crypto'
import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { Readable } from 'node:stream'
import { gunzipSync, gzipSync } from 'node:zlib'
import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import { disconnect } from '@/lib/db/client'
import { MIGRATIONS_FOLDER, type Migration, migrate, readMigrations } from '@/lib/db/migrate'
import { withSession } from '@/lib/db/session'
import { startImport } from '@/lib/pipeline/start-import'
import { removeFolder, scratchFolder } from '@/test/product'
import { storeDigest } from '@/test/store-digest'
import { conversation, daysFrom, exchange, habit, SORRY } from '@/test/talk'
import { queryOnce, type ThrowawayDatabase, throwawayDatabase } from '@/test/throwaway-database'
import { TestWorkspace } from '@/test/workspace'
import { checkBackup } from './check-file'
import { backUp } from './dump'
import { restore } from './restore'

const AWKWARD = `${SORRY} "quotes" \\n \\\\ \t\r\n\u2028 🛳 {braces} NULL '); --`
const OPTIONS = { release: '0.0.0', now: new Date() }
const JOBS = `
  SELECT task_identifier, queue_name, key, extract(epoch FROM run_at)::float AS at, max_attempts, attempts, last_error, locked_by
  FROM graphile_worker.jobs ORDER BY key`
const SHAPE = `
  SELECT pg_get_constraintdef(oid) AS part FROM pg_constraint WHERE connamespace = 'public'::regnamespace
  UNION ALL SELECT indexdef FROM pg_indexes WHERE schemaname = 'public'
  UNION ALL SELECT tgname || tgenabled::text FROM pg_trigger WHERE NOT tgisinternal ORDER BY 1`

const folder = scratchFolder()
const file = join(folder, 'whole.backup')
let source: ThrowawayDatabase
let target: ThrowawayDatabase
let migrations: Migration[]

async function restoreFrom(path: string, { replace = true, known = migrations } = {}) {
  const { header } = await checkBackup(path, known)
  return restore(target.url, path, { header, migrations: known, replace })
}

/** A copy of the backup with other lines, and a digest that fits them unless `sealed` is false. */
function rewritten(change: (lines: string[]) => string[], sealed = true) {
  const lines = gunzipSync(readFileSync(file)).toString().trimEnd().split('\n')
  const text = `${change(lines.slice(0, -1)).join('\n')}\n`
  const end = sealed ? JSON.stringify({ sha256: createHash('sha256').update(text).digest('hex') }) : lines.at(-1)
  return copyWith(gzipSync(`${text}${end}\n`))
}

function copyWith(bytes: Buffer | string) {
  writeFileSync(join(folder, 'copy'), bytes)
  return join(folder, 'copy')
}

beforeAll(async () => {
  ;[source, target, migrations] = await Promise.all([
    throwawayDatabase(),
    throwawayDatabase(),
    readMigrations(MIGRATIONS_FOLDER),
  ])
  await migrate(source.url)
  process.env.DATABASE_URL = source.url
  const workspace = await TestWorkspace.create('2026-03-24T12:00:00.123Z')
  await workspace.import([
    ...habit(AWKWARD, daysFrom('2026-03-01', 4)),
    ...habit('Yes.', Array(300).fill('2026-03-06')),
  ])
  await workspace.post(conversation(exchange('long '.repeat(500_000))))
  await startImport(
    workspace.scope,
    Readable.from([randomBytes(70_000)]),
    { filename: 'a', restore: false },
    workspace.now,
  )
  await disconnect()
  await queryOnce(
    source.url,
    `SELECT graphile_worker.add_job('tend-model', job_key := key) FROM unnest('{parked,running}'::text[]) AS key;
     UPDATE graphile_worker._private_jobs SET attempts = max_attempts, last_error = 'It failed.' WHERE key = 'parked';
     UPDATE graphile_worker._private_jobs SET attempts = 1, locked_by = 'gone', locked_at = now() WHERE key = 'running'`,
  )
  await backUp(source.url, file, OPTIONS)
})

afterAll(async () => {
  await Promise.all([source?.drop(), target?.drop()])
  removeFolder(folder)
})

test('an empty database has nothing to back up', async () => {
  await expect(backUp(target.url, join(folder, 'none'), OPTIONS)).rejects.toThrow('holds no Ethogram store')
  expect(readdirSync(folder)).toEqual(['whole.backup'])
})

test('every row, key, trigger and job comes back, in a store that had only been started', async () => {
  await migrate(target.url)
  await queryOnce(target.url, `INSERT INTO "Workspace" VALUES (gen_random_uuid(), 'Default', '{}', 'key', 0, now())`)
  expect(await restoreFrom(file, { replace: false })).toEqual({ migrated: 0, leftOut: [] })

  const digest = await storeDigest(source.url)
  expect(digest).toMatchObject({ Part: { rows: 610 }, UploadChunk: { rows: 1 } })
  expect(await storeDigest(target.url)).toEqual(digest)
  expect(await queryOnce(target.url, SHAPE)).toEqual(await queryOnce(source.url, SHAPE))
  expect(await queryOnce(target.url, `SELECT FROM "Part" WHERE search @@ to_tsquery('english', 'brace')`)).toHaveLength(
    4,
  )

  const jobs = await queryOnce(source.url, JOBS)
  expect(jobs.map((job) => job.task_identifier)).toContain('read-import')
  const freed = jobs.map((job) => (job.key === 'running' ? { ...job, attempts: 0, locked_by: null } : job))
  expect(await queryOnce(target.url, JOBS)).toEqual(freed)
})

test('the file is private, and is replaced only when asked', async () => {
  const path = copyWith('precious')
  await expect(backUp(source.url, path, OPTIONS)).rejects.toThrow('already exists')
  await expect(backUp(source.url, path, { ...OPTIONS, replace: true, signal: AbortSignal.abort() })).rejects.toThrow()
  await expect(backUp(source.url, folder, { ...OPTIONS, replace: true })).rejects.toThrow('not an ordinary file')
  await expect(backUp(source.url, join(folder, 'no', 'file'), OPTIONS)).rejects.toThrow('no such file or folder')
  expect(readFileSync(path, 'utf8')).toBe('precious')

  const written = await backUp(source.url, path, { ...OPTIONS, replace: true })
  expect(await checkBackup(path, migrations)).toEqual(written)
  for (const each of [file, path]) expect(statSync(each).mode & 0o777).toBe(0o600)
  expect(readdirSync(folder).sort()).toEqual(['copy', 'whole.backup'])
})

describe('a file is refused', () => {
  const flipped = (bytes: Buffer, at: number) =>
    Buffer.from(bytes.map((byte, place) => (place === at ? byte ^ 1 : byte)))
  const withHeader = (change: (header) => object) =>
    rewritten(([first, ...rest]) => [JSON.stringify(change(JSON.parse(first))), ...rest])

  test.each([
    ['missing', () => join(folder, 'missing'), 'no such file'],
    ['a folder', () => folder, 'it is a folder'],
    ['empty', () => copyWith(''), 'is not a file that'],
    ['text', () => copyWith('{"type":"workspace"}\n'), 'is not a file that'],
    ['another gzip', () => copyWith(gzipSync('{"type":"workspace"}\n')), 'is not a file that'],
    ['cut in half', () => copyWith(readFileSync(file).subarray(0, statSync(file).size / 2)), 'is damaged'],
    ['short of a byte', () => copyWith(readFileSync(file).subarray(0, -1)), 'is damaged'],
    ['longer by a byte', () => copyWith(Buffer.concat([readFileSync(file), Buffer.of(0)])), 'is damaged'],
    ['followed by text', () => copyWith(Buffer.concat([readFileSync(file), Buffer.from('Done.\n')])), 'is damaged'],
    ['off by a bit', () => copyWith(flipped(readFileSync(file), 5000)), 'is damaged'],
    ['edited', () => rewritten((lines) => lines.map((line) => line.replace('sorry', 'happy')), false), 'is damaged'],
    ['without its end', () => copyWith(gzipSync(gunzipSync(readFileSync(file)).subarray(0, -78))), 'is damaged'],
    ['of a newer format', () => withHeader((header) => ({ ...header, version: 2 })), 'newer Ethogram'],
    [
      'of a newer store',
      () => withHeader((header) => ({ ...header, migrations: [{ name: '9_next', checksum: '' }] })),
      'is newer',
    ],
  ])('that is %s', async (_, make, message) => {
    await expect(checkBackup(make(), migrations)).rejects.toThrow(message)
  })
})

test('a restore that is refused or fails changes nothing', async () => {
  await queryOnce(target.url, `UPDATE "Agent" SET name = 'kept'`)
  const before = [await storeDigest(target.url), await queryOnce(target.url, JOBS), await queryOnce(target.url, SHAPE)]
  await expect(restoreFrom(file, { replace: false })).rejects.toThrow('already holds data')

  const { header } = await checkBackup(file, migrations)
  const tornSinceChecked = copyWith(readFileSync(file).subarray(0, -20))
  await expect(restore(target.url, tornSinceChecked, { header, migrations, replace: true })).rejects.toThrow(
    'is damaged',
  )
  const orphaned = rewritten((lines) => lines.map((line) => line.replace('"name":"Agent"', '"name":"Other"')))
  await expect(restoreFrom(orphaned)).rejects.toThrow('foreign key')

  await queryOnce(target.url, 'CREATE TABLE invoices ()')
  await expect(restoreFrom(file)).rejects.toThrow('does not know: invoices')
  await queryOnce(target.url, 'DROP TABLE invoices')
  expect([
    await storeDigest(target.url),
    await queryOnce(target.url, JOBS),
    await queryOnce(target.url, SHAPE),
  ]).toEqual(before)
})

test.runIf(process.env.TEST_DATABASE_URL)('a server’s database is not restored while it is in use', async () => {
  await withSession(target.url, () => expect(restoreFrom(file)).rejects.toThrow('is in use'))
})

test('a backup is of one instant, while others write', async () => {
  const raiseBoth = `UPDATE "Agent" SET name = (SELECT revision + 1 FROM "Workspace"); UPDATE "Workspace" SET revision = revision + 1`
  const path = join(folder, 'busy')
  await queryOnce(source.url, raiseBoth)
  let writes = 0
  await withSession(source.url, async (client) => {
    let done = false
    const backup = backUp(source.url, path, OPTIONS).finally(() => {
      done = true
    })
    for (; !done; writes += 1) await client.query(raiseBoth)
    await backup
  })
  await restoreFrom(path)
  const [{ name, revision }] = await queryOnce(target.url, 'SELECT "Agent".name, revision FROM "Agent", "Workspace"')
  expect(writes).toBeGreaterThan(0)
  expect(name).toBe(String(revision))
})

test('a later release migrates an older backup, and backs up its new table unasked', async () => {
  const sql = `
    CREATE TABLE "Later" (id serial PRIMARY KEY, name text, ratio float8, "agentId" uuid REFERENCES "Agent");
    INSERT INTO "Later" (name, ratio, "agentId") SELECT name, 0.1::float8 + 0.2::float8, id FROM "Agent"`
  const known = [...migrations, { name: '99990101000000_later', sql, checksum: 'later' }]
  expect(await restoreFrom(file, { known })).toEqual({ migrated: 1, leftOut: [] })

  const later = join(folder, 'later')
  await backUp(target.url, later, OPTIONS)
  await expect(checkBackup(later, migrations)).rejects.toThrow('is newer')
  await queryOnce(target.url, 'DROP TABLE "Later"')
  await restoreFrom(later, { known })
  await queryOnce(target.url, 'INSERT INTO "Later" DEFAULT VALUES')
  expect(await queryOnce(target.url, 'SELECT id, name, ratio FROM "Later" ORDER BY id')).toEqual([
    { id: 1, name: 'ada', ratio: 0.1 + 0.2 },
    { id: 2, name: null, ratio: null },
  ])
})
