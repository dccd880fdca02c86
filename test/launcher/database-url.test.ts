import { readdirSync } from 'node:fs'
import { expect, onTestFinished, test } from 'vitest'
import { Run, startProduct } from '@/test/product'
import { queryOnce, throwawayDatabase } from '@/test/throwaway-database'
import { processesIn } from './processes'

test('with DATABASE_URL it starts no database, and a second worker can join', async () => {
  const database = await throwawayDatabase()
  onTestFinished(() => database.drop())
  const env = { DATABASE_URL: database.url }
  const product = await startProduct({ env })
  onTestFinished(() => product.stop())
  expect(processesIn(product.run.pid)).toHaveLength(3)
  expect(readdirSync(product.dataFolder)).toEqual(['stores.json'])

  const worker = new Run(['worker'], { env })
  onTestFinished(async () => void (await worker.stop()))
  await worker.printed('The worker is running')
  await expect.poll(() => queryOnce(database.url, 'SELECT id FROM "WorkerHeartbeat"')).toHaveLength(2)
  expect(await worker.stop('SIGINT')).toMatchObject({ code: 0, stderr: '' })
})
