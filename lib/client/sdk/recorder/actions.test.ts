import { Readable } from 'node:stream'
import { setTimeout as sleep } from 'node:timers/promises'
import { describe, expect, test, vi } from 'vitest'
import { Bench } from './testing/bench'

const WORKS = { expect: 'It works' }
const BOOM = new Error('boom')
const boom = () => {
  throw BOOM
}
const ONE_TURN = [
  'TURN_OPENED',
  'PREDICTION_TICKET_ISSUED',
  'DISPATCH_ATTEMPTED',
  'SDK_RETURNED',
  'AFTERSTATE_SEALED',
  'SEMANTIC_VERDICT_ISSUED',
  'TURN_COMMITTED',
  'TURN_CLOSED',
]
const typesOf = (events, turn) => events.filter((event) => event.turn === turn).map(({ type }) => type)

async function actOnce(act, expectation) {
  const bench = new Bench()
  const recorder = bench.recorder()
  await (async () => recorder.action('act', act, { ...WORKS, ...expectation })())().catch(() => undefined)
  await recorder.settled()
  return bench
}

test.each([
  ['returns', () => 1],
  ['throws', boom],
  ['resolves', async () => 1],
  ['rejects', async () => boom()],
])('14.3 one action gives one ticket, one afterstate, one verdict and one closed turn: it %s', async (_, act) => {
  const bench = await actOnce(act, { look: async () => 1, check: () => true })
  expect(bench.onDisk().map(({ type }) => type)).toEqual(ONE_TURN)
})

test('the ticket is on disk before the action runs', () => {
  const bench = new Bench()
  const act = bench.recorder().action('act', () => bench.payloads('PREDICTION_TICKET_ISSUED'), {
    expect: (port) => `Port ${port} answers`,
  })
  expect(act(80)).toEqual([{ action: 'act', expected: 'Port 80 answers' }])
})

describe.each([true, false])('with enabled: %s, a wrapped action', (enabled) => {
  const wrap = (act) => new Bench().recorder({ enabled }).action('act', act, WORKS)

  test('keeps its arguments, this, result, name and length', () => {
    const [argument, host] = [{}, {}]
    const wrapped = wrap(function tool(first, second) {
      return [this, first, second]
    })
    const [self, first, second] = wrapped.call(host, argument, 2)
    expect([self === host, first === argument, second]).toEqual([true, true, 2])
    expect([wrapped.name, wrapped.length]).toEqual(['tool', 2])
  })

  test('fails with the same error, in the same manner', async () => {
    expect(wrap(boom)).toThrow(BOOM)
    await expect(wrap(async () => boom())()).rejects.toBe(BOOM)
  })

  test('hands on a promise that carries more than its result', () => {
    const promise = Object.assign(Promise.resolve(1), { cancel: vi.fn() })
    expect(wrap(() => promise)()).toBe(promise)
  })
})

test.each([
  ['supported', 'the check holds', () => 1, { check: (seen) => seen === 1 }],
  ['supported', 'the effect came though the action failed', boom, { look: () => 1, check: () => true }],
  ['supported', 'a failure was expected', boom, { expects: 'failure' }],
  ['contradicted', 'the check fails', () => 1, { look: async () => 2, check: async (seen) => seen === 1 }],
  ['contradicted', 'it fails, and nothing looks', boom, { check: (result) => result.ok }],
  ['contradicted', 'it works against expectation', () => 1, { expects: 'failure' }],
  ['inconclusive', 'nothing checks', () => 1, {}],
  ['inconclusive', 'the check throws', () => 1, { check: boom }],
  ['inconclusive', 'the check rejects', () => 1, { check: async () => boom() }],
  ['inconclusive', 'the check hangs', () => 1, { check: () => new Promise(() => {}), timeoutMs: 5 }],
  ['inconclusive', 'the check gives nothing', () => 1, { check: () => undefined }],
  ['inconclusive', 'the check gives no boolean', () => 1, { check: () => 0 }],
])('the verdict is %s when %s', async (verdict, _, act, expectation) => {
  expect((await actOnce(act, expectation)).payloads('SEMANTIC_VERDICT_ISSUED')).toMatchObject([{ verdict }])
})

test.each([
  ['throws', boom],
  ['rejects', async () => boom()],
  ['hangs', () => new Promise(() => {})],
])('14.5.6 not_observed is not collapsed into failure: the look %s', async (_, look) => {
  const bench = await actOnce(boom, { look, check: () => false, timeoutMs: 5 })
  expect(bench.payloads('AFTERSTATE_SEALED')).toEqual([{ observed: false }])
  expect(bench.payloads('SEMANTIC_VERDICT_ISSUED')).toMatchObject([{ verdict: 'not_observed' }])
})

test('a result that does its work when it is read is left unread, and not judged', async () => {
  const bench = new Bench()
  const then = vi.fn()
  class Query extends Promise {}
  const stream = Readable.from(['all'])
  const act = bench.recorder().action('act', (lazy) => lazy, { ...WORKS, check: () => false })
  for (const lazy of [{ then }, Object.assign(new Query(() => {}), { then }), stream])
    expect(act(lazy) === lazy).toBe(true)
  await sleep(1)
  expect(then).not.toHaveBeenCalled()
  expect(await stream.toArray()).toEqual(['all'])
  expect(bench.payloads('SEMANTIC_VERDICT_ISSUED')).toMatchObject(Array(3).fill({ verdict: 'not_observed' }))
})

test.each([
  [false, 'inconclusive'],
  [true, 'contradicted'],
])('a slow look delays nothing; overtaken, with independent: %s, it is %s', async (independent, verdict) => {
  const bench = new Bench()
  const recorder = bench.recorder()
  let finishLook = () => {}
  const look = () => new Promise((resolve) => (finishLook = resolve))
  await recorder.action('first', async () => 1, { ...WORKS, look, check: () => false, independent })()
  recorder.action('second', () => 2, { ...WORKS, check: () => true })()
  finishLook()
  await recorder.settled()
  expect(bench.payloads('SEMANTIC_VERDICT_ISSUED')).toMatchObject([{ verdict: 'supported' }, { verdict }])
})

test('callbacks that throw reach onError, and not the host', async () => {
  const bench = new Bench()
  const recorder = bench.recorder({ onAction: async () => boom() })
  expect(recorder.action('act', () => 7, { expect: boom, input: boom, summary: boom })()).toBe(7)
  await expect.poll(() => bench.errors).toEqual(['boom', 'boom', 'boom'])
  expect(typesOf(bench.onDisk(), 1)).toEqual(ONE_TURN)
})

test('concurrent turns each keep their own deliberation', async () => {
  const bench = new Bench()
  const recorder = bench.recorder()
  const decide = (name, wait) =>
    recorder.turn(async (turn) => {
      turn.proposed('planner', ['other', name])
      await sleep(wait)
      turn.selected('guard', name)
      return recorder.action(name, () => sleep(wait, name), WORKS)()
    })
  expect(await Promise.all([decide('slow', 20), decide('quick', 1)])).toEqual(['slow', 'quick'])

  for (const [turn, name] of [
    [1, 'slow'],
    [2, 'quick'],
  ]) {
    const events = bench.onDisk().filter((event) => event.turn === turn)
    expect(typesOf(events, turn)).toEqual(ONE_TURN.toSpliced(1, 0, 'CANDIDATE_SET_EMITTED', 'ARBITRATION_COMPLETED'))
    expect(events.slice(2, 4)).toMatchObject([
      { producer: 'guard', payload: { selected: name }, parents: [events[1].id] },
      { payload: { action: name }, parents: [events[2].id] },
    ])
  }
})

test('a turn closes without an action, and a second action gets a turn of its own', () => {
  const bench = new Bench()
  const recorder = bench.recorder()
  const act = recorder.action('act', () => 1, WORKS)
  const lookThenFail = (turn) => {
    turn.observed('eye', 'dark', Buffer.from('raw'))
    boom()
  }
  expect(() => recorder.turn(lookThenFail)).toThrow(BOOM)
  recorder.turn((turn) => turn.stopped('guard', 'Out of time'))
  recorder.turn(() => act() + act())

  const events = bench.onDisk()
  expect([1, 2, 3, 4].map((turn) => typesOf(events, turn))).toEqual([
    ['TURN_OPENED', 'OBSERVATION_CAPTURED', 'TURN_REJECTED', 'TURN_CLOSED'],
    ['TURN_OPENED', 'STOPPED', 'TURN_CLOSED'],
    ONE_TURN,
    ONE_TURN,
  ])
  expect(events[1]).toMatchObject({ payload: { observation: 'dark' }, frame: { base64: btoa('raw') } })
})

test.each([
  ['choose', ({ user }) => user, 4],
  ['throw', boom, 0],
])('when input and output %s, a secret reaches the check and the caller, and not the file', (_, choose, mentions) => {
  const bench = new Bench()
  const login = { user: 'olive', password: 'quince' }
  const expectation = { ...WORKS, input: choose, output: choose, check: ({ password }) => password === 'quince' }
  expect(bench.recorder().action('sign_in', (given) => given, expectation)(login)).toBe(login)
  expect(bench.payloads('SEMANTIC_VERDICT_ISSUED')).toEqual([{ verdict: 'supported' }])
  const written = JSON.stringify(bench.onDisk())
  expect(written.match(/olive|quince/g) ?? []).toEqual(Array(mentions).fill('olive'))
})

test('reasoning never reaches the file', () => {
  const bench = new Bench()
  const recorder = bench.recorder()
  const message = { text: 'Hello', reasoning_content: 'private', content: [{ type: 'thinking', text: 'private' }] }
  recorder.turn((turn) => {
    turn.observed('eye', new Map(Object.entries(message)), message)
    recorder.action('act', (said) => said, WORKS)(message)
  })
  const written = JSON.stringify(bench.onDisk())
  expect(written.match(/Hello/g)).toHaveLength(6)
  expect(written).not.toContain('private')
})
