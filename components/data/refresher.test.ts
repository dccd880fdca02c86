import { QueryClient, QueryObserver } from '@tanstack/react-query'
import { afterEach, beforeEach, expect, it, type Mock, vi } from 'vitest'
import { AGENTS_KEY } from './agents'
import { createRefresher } from './refresher'
import type { Staleness } from './staleness'

const ANSWER_MS = 100
let client: QueryClient

beforeEach(() => {
  vi.useFakeTimers()
  client = new QueryClient()
  client.setQueryData(AGENTS_KEY, [{ id: 'id-of-ada', name: 'ada', sample: false }])
})
afterEach(() => vi.useRealTimers())

/** Puts a query on screen, and returns its fetcher. */
function watch(meta: Staleness): Mock {
  const queryFn = vi.fn(() => new Promise((resolve) => setTimeout(resolve, ANSWER_MS, 'answer')))
  new QueryObserver(client, { queryKey: [meta], queryFn, meta }).subscribe(() => {})
  return queryFn
}

it('fetches again only what a change concerns', async () => {
  const fetchers = [
    watch({ topics: ['observer'], agent: 'ada' }),
    watch({ topics: ['observer'], agent: 'bo' }),
    watch({ topics: ['self-model'], agent: 'ada' }),
  ]
  await vi.advanceTimersByTimeAsync(ANSWER_MS)

  createRefresher(client)({ topic: 'observer', agentId: 'id-of-ada' })
  await vi.advanceTimersByTimeAsync(5_000)
  expect(fetchers.map(({ mock }) => mock.calls.length)).toEqual([2, 1, 1])
})

it('does not lose a change that arrives during the first fetch', async () => {
  const fetcher = watch({ topics: [] })
  createRefresher(client)({ topic: 'everything' })
  await vi.advanceTimersByTimeAsync(5_000)
  expect(fetcher).toHaveBeenCalledTimes(2)
})

it('answers a burst with one fetch at once and one after it', async () => {
  const fetcher = watch({ topics: ['observer'] })
  await vi.advanceTimersByTimeAsync(ANSWER_MS)
  fetcher.mockClear()

  const refresh = createRefresher(client)
  for (let change = 0; change < 30; change++) {
    refresh({ topic: 'observer' })
    await vi.advanceTimersByTimeAsync(10)
  }
  expect(fetcher).toHaveBeenCalledTimes(1)
  await vi.advanceTimersByTimeAsync(5_000)
  expect(fetcher).toHaveBeenCalledTimes(2)
})
