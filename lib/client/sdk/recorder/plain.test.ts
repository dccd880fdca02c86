import { Readable } from 'node:stream'
import { expect, test, vi } from 'vitest'
import { EVENT_LIMITS } from '../events'
import { actionDigest, plain, plainFrame } from './plain'

const cycle = { name: 'a' }
cycle.self = cycle
const shared = { n: 1 }
const revoked = Proxy.revocable({}, {})
revoked.revoke()
const nested = (depth, wrap) => Array.from({ length: depth }).reduce(wrap, 0)

test.each([
  ['a cycle', cycle, { name: 'a', self: '[circular]' }],
  ['one object twice', [shared, shared], [{ n: 1 }, { n: 1 }]],
  ['numbers beyond JSON', [1n, Number.NaN, -1 / 0], ['1n', '[NaN]', '[-Infinity]']],
  ['what is no data', [undefined, () => 1, Symbol('s')], [null, '[function]', '[symbol]']],
  ['collections', [new Set([1]), new Map([['a', 1]]), new Map([[1, 2]])], [[1], { a: 1 }, [[1, 2]]]],
  [
    'a date and an error',
    [new Date(0), new TypeError('no')],
    ['1970-01-01T00:00:00.000Z', { name: 'TypeError', message: 'no' }],
  ],
  ['half a character', { '\ud83d': '\ud83d' }, { '\ufffd': '\ufffd' }],
  ['a revoked proxy', { proxy: revoked.proxy, kept: 1 }, { proxy: '[unreadable]', kept: 1 }],
  ['a failing toJSON', [{ toJSON: () => JSON.parse('{') }], ['[unreadable]']],
  ['an endless list', new Array(2 ** 32 - 1), '[too large]'],
  ['a graph that doubles at each level', nested(30, (inner) => [inner, inner]), '[too large]'],
])('%s is recorded', (_, value, expected) => {
  expect(plain(value)).toEqual(expected)
})

test('no getter is called, and no stream or iterator is read', async () => {
  const get = vi.fn()
  const lazy = [Readable.from(['a']), new Response('b').body, ['c'].values()]
  const value = Object.defineProperties({ lazy }, { type: { get, enumerable: true }, toJSON: { get } })
  expect(plain(value)).toEqual({ lazy: Array(3).fill('[not read]'), type: '[getter]' })
  expect(get).not.toHaveBeenCalled()
  expect([await lazy[0].toArray(), await new Response(lazy[1]).text(), [...lazy[2]]]).toEqual([['a'], 'b', ['c']])
})

test('what is too deep is cut within the server’s limit', () => {
  const [, brackets] = /^(\[+)"\[too deep\]"/.exec(JSON.stringify(plain(nested(10_000, (inner) => [inner]))))
  expect(brackets.length).toBeLessThan(EVENT_LIMITS.depth)
})

test.each([
  ['text', (end) => `${'x'.repeat(5_000_000)}${end}`],
  ['bytes', (end) => Buffer.from(`${'x'.repeat(5_000_000)}${end}`)],
  ['list', (end) => [...Array(20_000).fill('x'.repeat(300)), end]],
])('a huge %s fits, and its digest still tells it from another', (_, make) => {
  expect(JSON.stringify(plain(make('a'))).length).toBeLessThan(EVENT_LIMITS.payload / 4)
  expect(JSON.stringify(plainFrame(make('a'))).length).toBeLessThanOrEqual(EVENT_LIMITS.frame)
  expect(actionDigest('act', plain(make('a')))).not.toBe(actionDigest('act', plain(make('b'))))
})
