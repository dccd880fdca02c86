import { afterAll, expect, onTestFinished, test } from 'vitest'
import { db } from '@/lib/db/client'
import { isListening, prepareAddress } from '@/lib/db/embedded/address'
import { removeFolder, scratchFolder } from '@/test/product'
import { Child } from './child'
import { withDatabase } from './database'

const folder = scratchFolder()
afterAll(() => removeFolder(folder))

const isRunning = (): Promise<boolean> => isListening(prepareAddress(folder).socket)

test('starts and migrates the database for the duration, and stops it even if the work fails', async () => {
  const failing = withDatabase(folder, async () => {
    throw new Error(`${await db().workspace.count()} workspaces`)
  })
  await expect(failing).rejects.toThrow('0 workspaces')
  expect(await isRunning()).toBe(false)
})

test('joins a running database, and leaves it running', async () => {
  const child = new Child('database', [folder])
  onTestFinished(() => child.stop())
  await child.ready
  expect(await withDatabase(folder, () => db().workspace.count())).toBe(0)
  expect(await isRunning()).toBe(true)
})
