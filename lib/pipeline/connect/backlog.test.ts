import { expect, test } from 'vitest'
import { EthogramError } from '@/lib/common/errors'
import { Backlog } from './backlog'

function setUp(options = {}) {
  const store = { up: true, done: [], losses: {} }
  function use(): void {
    if (!store.up) throw new Error('The database is away.')
  }
  async function report(loss, count) {
    use()
    store.losses[loss] = (store.losses[loss] ?? 0) + count
  }
  const backlog = new Backlog({ maxBytes: 10, patienceMs: 60_000, retryMs: 1, report, ...options })
  const add = (name, bytes = 1) =>
    backlog.add(bytes, async () => {
      use()
      store.done.push(name)
    })
  return { store, backlog, add }
}

test('work waits out an outage in order, and what does not fit is counted afterwards', async () => {
  const { store, backlog, add } = setUp()
  store.up = false
  add('first', 6)
  add('too much', 6)
  add('second', 4)
  setTimeout(() => Object.assign(store, { up: true }), 20)
  await backlog.settled()
  expect(store).toMatchObject({ done: ['first', 'second'], losses: { database: 1 } })
})

test('work that keeps failing, or is refused, is counted and does not hold up the rest', async () => {
  const { store, backlog, add } = setUp({ patienceMs: 10 })
  backlog.add(1, () => Promise.reject(new Error('A defect.')))
  backlog.add(1, () => Promise.reject(new EthogramError('deleted', 'Gone.')))
  add('last')
  await backlog.settled()
  expect(store).toMatchObject({ done: ['last'], losses: { database: 1, deleted: 1 } })
})
