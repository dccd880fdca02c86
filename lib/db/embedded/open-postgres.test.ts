import fs from 'node:fs'
import { join } from 'node:path'
import type { PGlite } from '@electric-sql/pglite'
import { afterAll, beforeAll, expect, test, vi } from 'vitest'
import { dependencies } from '@/package.json'
import { removeFolder, scratchFolder } from '@/test/product'
import { openPostgres } from './open-postgres'
import { dueUpkeep } from './upkeep'

const folder = scratchFolder()
let postgres: PGlite

beforeAll(async () => {
  vi.stubEnv('TZ', 'Asia/Tokyo')
  // What a first start leaves if it is killed while copying files.
  fs.mkdirSync(join(folder, 'postgres.new'))
  fs.writeFileSync(join(folder, 'postgres.new/PG_VERSION'), '19\n')
  postgres = await openPostgres(folder)
})

afterAll(async () => {
  await postgres.close()
  removeFolder(folder)
})

const walFiles = (): string[] =>
  fs
    .readdirSync(join(folder, 'postgres/pg_wal'))
    .filter((name) => /^[0-9A-F]{24}$/.test(name))
    .map((name) => join(folder, 'postgres/pg_wal', name))

async function runUpkeep(): Promise<string[]> {
  const statements = await dueUpkeep(postgres)
  for (const statement of statements) await postgres.exec(statement)
  return statements
}

test('every commit syncs the log to disk once', async () => {
  await postgres.exec('CREATE TABLE synced (n int); INSERT INTO synced VALUES (0)')
  const fsync = vi.spyOn(fs, 'fsyncSync')
  for (let n = 1; n <= 20; n++) await postgres.query('INSERT INTO synced VALUES ($1)', [n])
  const logs = walFiles().map((path) => fs.statSync(path).ino)
  expect(fsync.mock.calls.filter(([descriptor]) => logs.includes(fs.fstatSync(descriptor).ino))).toHaveLength(20)
  fsync.mockRestore()
})

test('only its owner can enter the database, whatever the data folder allows', () => {
  expect(fs.statSync(join(folder, 'postgres')).mode & 0o777).toBe(0o700)
})

test('the session is in UTC whatever the machine is in', async () => {
  expect((await postgres.query('SHOW timezone')).rows).toEqual([{ TimeZone: 'UTC' }])
})

test('the folder records the versions that wrote it', async () => {
  expect(JSON.parse(fs.readFileSync(join(folder, 'versions.json'), 'utf8'))).toEqual({
    pglite: dependencies['@electric-sql/pglite'],
    postgres: Number(fs.readFileSync(join(folder, 'postgres/PG_VERSION'), 'utf8')),
  })
})

test('a folder of another Postgres major is refused untouched', async () => {
  const old = scratchFolder()
  fs.writeFileSync(join(old, 'versions.json'), '{"pglite":"0.3.0","postgres":17}')
  await expect(openPostgres(old)).rejects.toThrow('written by Postgres 17 (PGlite 0.3.0)')
  expect(fs.readdirSync(old)).toEqual(['versions.json'])
  removeFolder(old)
})

test('upkeep analyses a table that grew, vacuums one that shrank, and then rests', async () => {
  await postgres.exec('CREATE TABLE "Grown" AS SELECT generate_series(1, 5000) AS n')
  expect(await runUpkeep()).toContain('ANALYZE "Grown"')
  await postgres.exec('DELETE FROM "Grown"')
  expect(await runUpkeep()).toContain('VACUUM "Grown"')
  expect((await postgres.query(`SELECT pg_relation_size('"Grown"') AS size`)).rows).toEqual([{ size: 0 }])
  await runUpkeep()
  expect(await runUpkeep()).toEqual([])
})

test('upkeep bounds the log, and frees the space of a few large values', async () => {
  await postgres.exec('CREATE TABLE large (text text STORAGE EXTERNAL)')
  for (let round = 0; round < 6; round++) {
    await postgres.exec(`INSERT INTO large VALUES (repeat('x', 40000000))`)
    await postgres.exec('DELETE FROM large')
    await runUpkeep()
  }
  expect(walFiles().length * 16).toBeLessThanOrEqual(160)
  const { rows } = await postgres.query<{ size: number }>(`SELECT pg_total_relation_size('large') AS size`)
  expect(rows[0]?.size).toBeLessThan(1_000_000)
})
