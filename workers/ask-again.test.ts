import { EventEmitter } from 'node:events'
import { afterEach, beforeEach, expect, test, vi } from 'vitest'
import { askAgainAfterJobs } from './ask-again'

beforeEach(() => vi.useFakeTimers())
afterEach(() => vi.useRealTimers())

function nudgesAfter(...happenings) {
  const events = new EventEmitter()
  const worker = { nudge: vi.fn() }
  askAgainAfterJobs(events)
  for (const happening of happenings) events.emit(happening, { worker })
  vi.advanceTimersByTime(100)
  return worker.nudge.mock.calls.length
}

test('a place that finds nothing straight after a job asks again, once', () => {
  expect(nudgesAfter('job:complete', 'worker:getJob:empty', 'worker:getJob:empty')).toBe(1)
})

test('an idle place keeps to its polls', () => {
  expect(nudgesAfter('worker:getJob:empty', 'worker:getJob:empty')).toBe(0)
})

test('a place that has been stopped is left alone', () => {
  expect(nudgesAfter('job:complete', 'worker:getJob:empty', 'worker:release')).toBe(0)
  expect(nudgesAfter('job:complete', 'worker:release', 'worker:getJob:empty')).toBe(0)
})
