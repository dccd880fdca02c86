import fs from 'node:fs'
import { expect, onTestFinished, test, vi } from 'vitest'
import { removeFolder, scratchFolder } from '@/test/product'
import { exchange } from './backend'
import { openPostgres } from './open-postgres'
import { query } from './wire'

test('a commit that cannot reach the disk is never acknowledged', async () => {
  const folder = scratchFolder()
  onTestFinished(() => removeFolder(folder))
  const postgres = await openPostgres(folder)
  expect((await exchange(postgres, query('CREATE TABLE item (n int)'))).commands).toEqual(['CREATE TABLE'])

  vi.spyOn(fs, 'fsyncSync').mockImplementation(() => {
    throw Object.assign(new Error('full'), { code: 'ENOSPC' })
  })
  await expect(exchange(postgres, query('INSERT INTO item VALUES (1)'))).rejects.toThrow('No space left on device')
})
