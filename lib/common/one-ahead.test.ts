import { setImmediate as pause } from 'node:timers/promises'
import { expect, test } from 'vitest'
import { oneAhead } from './one-ahead'

async function* counting(log, failAt = 0) {
  try {
    for (const number of [1, 2, 3]) {
      if (number === failAt) throw new Error(`No ${number}`)
      log.push(`made ${number}`)
      yield number
    }
  } finally {
    log.push('closed')
  }
}

async function use(source, log, last = 3) {
  for await (const number of oneAhead(source)) {
    await pause()
    log.push(`used ${number}`)
    if (number === last) break
  }
}

test('the next item, and no more, is made while one is in use', async () => {
  const log = []
  await use(counting(log), log)
  expect(log).toEqual(['made 1', 'made 2', 'used 1', 'made 3', 'used 2', 'closed', 'used 3'])
})

test('a failure comes only after the item before it has been used', async () => {
  const log = []
  await expect(use(counting(log, 2), log)).rejects.toThrow('No 2')
  expect(log).toEqual(['made 1', 'closed', 'used 1'])
})

test('stopping early closes the source', async () => {
  const log = []
  await use(counting(log), log, 1)
  expect(log).toEqual(['made 1', 'made 2', 'used 1', 'closed'])
})
