import { setTimeout as sleep } from 'node:timers/promises'
import { afterEach, beforeEach, expect, test, vi } from 'vitest'
import { Turns } from './turns'

vi.mock('node:timers/promises', () => ({
  setTimeout: (ms) => new Promise((resolve) => setTimeout(resolve, ms)),
  setImmediate: () => new Promise((resolve) => setTimeout(resolve, 0)),
}))
beforeEach(() => vi.useFakeTimers())
afterEach(() => vi.useRealTimers())

/** Each client takes so many turns of one length, with a moment's thought between them. Gives their order. */
async function orderOf(...clients) {
  const turns = new Turns()
  let order = ''
  for (const [name, count, ms] of clients) {
    void (async () => {
      for (let turn = 0; turn < count; turn++) {
        await turns.takeAndGiveWay(async () => {
          order += name
          await sleep(ms)
        })
        if (name === 'p') await sleep(3)
      }
    })()
  }
  await vi.runAllTimersAsync()
  return order
}

test('a page that has waited for one batch finishes before the next', async () => {
  expect(await orderOf(['B', 3, 100], ['p', 6, 2])).toBe('BppppppBB')
})

test('pages that never stop asking do not stop the batches', async () => {
  expect(await orderOf(['B', 3, 100], ['p', 500, 2])).toMatch(/^Bp+Bp+Bp+$/)
})

test('batches that keep nobody waiting do not pause', async () => {
  const began = performance.now()
  expect(await orderOf(['B', 3, 100])).toBe('BBB')
  expect(performance.now() - began).toBeLessThan(315)
})
