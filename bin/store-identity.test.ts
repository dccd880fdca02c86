import { readFileSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { afterAll, afterEach, beforeAll, expect, test, vi } from 'vitest'
import { readStoreId } from '@/lib/db/identity'
import { removeFolder, scratchFolder } from '@/test/product'
import { queryOnce, type ThrowawayDatabase, throwawayDatabase } from '@/test/throwaway-database'
import { checkStore, openStore, type StorePlace } from './store-identity'

const OTHER = '11111111-1111-4111-8111-111111111111'
const folder = scratchFolder()
let database: ThrowawayDatabase
let place: StorePlace
let own: string

beforeAll(async () => {
  database = await throwawayDatabase()
  place = { url: database.url, folder, embedded: false }
  own = await openStore(place)
})
afterEach(() => void vi.unstubAllEnvs())
afterAll(async () => {
  await database.drop()
  removeFolder(folder)
})

test('a store keeps its identity from one start to the next', async () => {
  expect(await openStore(place)).toBe(own)
  expect(readFileSync(join(folder, 'stores.json'), 'utf8')).toContain(own)
})

test('another store at the same address is refused until it is accepted by name', async () => {
  await queryOnce(place.url, `UPDATE "Store" SET id = '${OTHER}'`)
  await expect(openStore(place)).rejects.toThrow(new RegExp(`holds store ${OTHER}.*${own}.*--accept-store ${OTHER}`))
  await expect(openStore(place, 'new')).rejects.toThrow('left untouched')
  expect(await openStore(place, OTHER)).toBe(OTHER)
  await checkStore(place)
})

test('an emptied database is refused, and stays empty', async () => {
  await queryOnce(place.url, 'DROP SCHEMA public, graphile_worker CASCADE; CREATE SCHEMA public')
  await expect(openStore(place)).rejects.toThrow(/holds no store.*--accept-store new/)
  expect(await queryOnce(place.url, `SELECT FROM pg_tables WHERE schemaname = 'public'`)).toEqual([])
  expect(await openStore(place, 'new')).not.toBe(OTHER)
})

test('ETHOGRAM_STORE_ID holds where no folder remembers, and no flag overrides it', async () => {
  rmSync(join(folder, 'stores.json'))
  const found = String(await readStoreId(place.url))
  vi.stubEnv('ETHOGRAM_STORE_ID', OTHER)
  await expect(checkStore(place, found)).rejects.toThrow('ETHOGRAM_STORE_ID names')
  vi.stubEnv('ETHOGRAM_STORE_ID', found)
  await checkStore(place)
})
