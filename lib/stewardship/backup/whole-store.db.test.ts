import { join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { MIGRATIONS_FOLDER, readMigrations } from '@/lib/db/migrate'
import { removeFolder, scratchFolder } from '@/test/product'
import { storeDigest } from '@/test/store-digest'
import { fillStore } from '@/test/stores/fill'
import { embeddedDatabase, queryOnce, throwawayDatabase } from '@/test/throwaway-database'
import { checkBackup } from './check-file'
import { backUp } from './dump'
import { restore } from './restore'

async function move(from: string, to: string, replace: boolean) {
  const folder = scratchFolder()
  onTestFinished(() => removeFolder(folder))
  const [file, migrations] = [join(folder, 'backup'), await readMigrations(MIGRATIONS_FOLDER)]
  const { header } = await backUp(from, file, { release: '0.0.0', now: new Date() })
  await checkBackup(file, migrations)
  expect(await restore(to, file, { header, migrations, replace })).toEqual({ migrated: 0, leftOut: [] })
}

test('a store with rows in every table goes from the embedded database to the one under test, and back', async () => {
  const [home, away] = await Promise.all([embeddedDatabase(), throwawayDatabase()])
  onTestFinished(async () => void (await Promise.all([home.drop(), away.drop()])))
  await fillStore(home.url)
  // No worker beats for a restored store until it is started.
  const whole = { ...(await storeDigest(home.url)), WorkerHeartbeat: { rows: 0, digest: null } }

  await move(home.url, away.url, false)
  expect(await storeDigest(away.url)).toEqual(whole)
  await expect(queryOnce(away.url, 'DELETE FROM "RunEvent"')).rejects.toThrow('append-only')

  await queryOnce(home.url, 'DELETE FROM "Workspace"; DELETE FROM "User"')
  expect(await storeDigest(home.url)).toMatchObject({ RunEvent: { rows: 0 }, Account: { rows: 0 } })
  await queryOnce(home.url, `INSERT INTO "Workspace" VALUES (gen_random_uuid(), 'Other', '{}', 'key', 1, now())`)
  await move(away.url, home.url, true)
  expect(await storeDigest(home.url)).toEqual(whole)
  await expect(queryOnce(home.url, `UPDATE "RunPayload" SET json = ''`)).rejects.toThrow('append-only')
}, 300_000)
