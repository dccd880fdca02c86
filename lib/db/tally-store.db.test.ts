import { randomUUID } from 'node:crypto'
import { expect, onTestFinished, test } from 'vitest'
import { addTally } from '@/lib/common/failures'
import { databaseUrl, db } from './client'
import { saveTallies } from './tally-store'

test('a save with nothing left to save still waits for the one that is under way', async () => {
  const where = { cause: randomUUID() }
  onTestFinished(async () => void (await db().tally.deleteMany({ where })))
  addTally({ kind: 'failure', site: 'job', ...where, count: 3 })

  let firstEnded = false
  void saveTallies(databaseUrl()).then(() => {
    firstEnded = true
  })
  await saveTallies(databaseUrl())

  expect(firstEnded).toBe(true)
  expect(await db().tally.findMany({ where })).toMatchObject([{ site: 'job', count: 3 }])
})
