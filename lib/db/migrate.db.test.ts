import { createHash } from 'node:crypto'
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { afterAll, beforeAll, beforeEach, describe, expect, test } from 'vitest'
import { queryOnce, type ThrowawayDatabase, throwawayDatabase } from '@/test/throwaway-database'
import { databaseUrl } from './client'
import { migrate } from './migrate'

describe('the real migrations', () => {
  test('install the job queue', async () => {
    const sql = `SELECT 1 FROM pg_proc WHERE proname = 'add_job' AND pronamespace = 'graphile_worker'::regnamespace`
    expect(await queryOnce(databaseUrl(), sql)).toHaveLength(1)
  })

  test('index the first 20,000 characters of speech, and no tool output', async () => {
    // The copy has the generated column, but not the foreign keys.
    await queryOnce(databaseUrl(), 'CREATE TABLE part_copy (LIKE "Part" INCLUDING GENERATED INCLUDING DEFAULTS)')
    const rows = await queryOnce(
      databaseUrl(),
      `INSERT INTO part_copy (id, "turnId", position, kind, text) VALUES
         (gen_random_uuid(), gen_random_uuid(), 1, 'text', 'Running' || repeat(' ', 20000) || 'late'),
         (gen_random_uuid(), gen_random_uuid(), 2, 'tool_result', 'Running')
       RETURNING search::text`,
    )
    await queryOnce(databaseUrl(), 'DROP TABLE part_copy')
    expect(rows).toEqual([{ search: "'run':1" }, { search: null }])
  })
})

describe('the runner', () => {
  const FIRST = 'CREATE TABLE first (id int);'
  let database: ThrowawayDatabase
  let folder: string

  function write(name: string, sql: string): void {
    mkdirSync(join(folder, name), { recursive: true })
    writeFileSync(join(folder, name, 'migration.sql'), sql)
  }

  const history = () => queryOnce(database.url, 'SELECT migration_name, checksum FROM _prisma_migrations ORDER BY 1')

  beforeAll(async () => {
    database = await throwawayDatabase()
  })
  afterAll(() => database.drop())

  beforeEach(async () => {
    await queryOnce(database.url, 'DROP SCHEMA IF EXISTS public, graphile_worker CASCADE; CREATE SCHEMA public')
    folder = mkdtempSync(join(tmpdir(), 'ethogram-test-'))
    write('1_first', FIRST)
    return () => rmSync(folder, { recursive: true })
  })

  test('applies each migration once when several processes start together', async () => {
    write('2_second', 'INSERT INTO first VALUES (1);')
    await Promise.all([1, 2, 3, 4].map(() => migrate(database.url, folder)))
    expect(await queryOnce(database.url, 'SELECT id FROM first')).toEqual([{ id: 1 }])
    expect(await history()).toEqual([
      { migration_name: '1_first', checksum: createHash('sha256').update(FIRST).digest('hex') },
      { migration_name: '2_second', checksum: expect.any(String) },
    ])
  })

  test('undoes a failed migration and keeps those before it', async () => {
    write('2_broken', 'INSERT INTO first VALUES (1); SELECT 1 / 0;')
    await expect(migrate(database.url, folder)).rejects.toThrow('2_broken failed and was undone: division by zero')
    expect(await queryOnce(database.url, 'SELECT id FROM first')).toEqual([])
    expect(await history()).toHaveLength(1)
  })

  test('refuses a database that is newer than the code', async () => {
    write('2_future', 'SELECT 1;')
    await migrate(database.url, folder)
    rmSync(join(folder, '2_future'), { recursive: true })
    await expect(migrate(database.url, folder)).rejects.toThrow(/2_future.*Upgrade Ethogram/)
  })

  test('refuses a migration that changed after it was applied', async () => {
    await migrate(database.url, folder)
    write('1_first', 'CREATE TABLE other (id int);')
    await expect(migrate(database.url, folder)).rejects.toThrow('1_first has changed')
  })
})
