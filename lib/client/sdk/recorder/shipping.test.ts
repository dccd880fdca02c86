import { appendFileSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { shipFolder } from './ship-folder'
import { answering, Bench, down, hanging } from './testing/bench'

const EVENTS_IN_A_TURN = 8

function act(recorder, ...inputs) {
  for (const input of inputs) recorder.action('act', () => 1, { expect: 'It works' })(input)
  return recorder
}
const inputsOf = ({ stored }) => [...stored.values()].flatMap(({ payload }) => payload.input ?? [])
const turnsOf = ({ stored }) => [...new Set([...stored.values()].map(({ turn }) => turn))]

test('events are sent in the background with the token, from private files that do not linger', async () => {
  const bench = new Bench()
  act(bench.recorder({ agent: 'a/b', run: 'run #1', token: 'secret', batchMs: 1 }), 'words')
  expect([bench.folder, ...bench.files()].map((path) => statSync(path).mode & 0o777)).toEqual([0o700, 0o600])

  await expect.poll(() => bench.files()).toEqual([])
  expect(inputsOf(bench)).toEqual(['words'])
  expect(bench.requests).toMatchObject([
    {
      url: 'http://127.0.0.1:4747/api/v1/agents/a%2Fb/runs/run%20%231/events',
      init: { headers: { authorization: 'Bearer secret' } },
    },
  ])
  const left = readdirSync(bench.folder, { recursive: true }).map((name) => statSync(join(bench.folder, name)))
  expect(left.filter((each) => each.isFile()).map(({ size }) => size)).toEqual([0])
})

test.each([
  ['is down', down],
  ['hangs', hanging],
  ['fails', answering(503)],
  ['refuses the token', answering(401)],
  ['has no such route', answering(404)],
  ['is some other server', answering(200)],
])('14.5.8 an outage destroys no local record: the server %s', async (_, fetch) => {
  const bench = new Bench()
  const first = act(bench.recorder({ fetch }), 'one', 'two')
  const written = bench.onDisk()
  expect(written).toHaveLength(2 * EVENTS_IN_A_TURN)
  expect(await first.flush(20)).toBe(false)
  expect(bench.onDisk()).toEqual(written)
  await expect.poll(() => bench.errors).toEqual([expect.stringContaining('Events wait in')])

  expect(await bench.recorder({ run: 'a later run' }).flush()).toBe(true)
  expect([...bench.stored.values()]).toEqual(written)
  expect(bench.files()).toEqual([])
})

test('an outage is reported with the reason that fetch keeps in its cause', async () => {
  const bench = new Bench()
  const fetch = () => Promise.reject(new TypeError('fetch failed', { cause: new Error('self-signed certificate') }))
  const told = [expect.stringContaining('fetch failed (self-signed certificate)')]
  await act(bench.recorder({ fetch }), 'one').flush(20)
  await expect.poll(() => bench.errors).toEqual(told)
  expect((await shipFolder({ folder: bench.folder, fetch })).problems).toEqual(told)
})

test('sending resumes by itself after an answer is lost', async () => {
  const bench = new Bench()
  const fetch = async (...request) => {
    const answer = await bench.fetch(...request)
    return bench.requests.length === 1 ? down() : answer
  }
  act(bench.recorder({ fetch, batchMs: 1 }), 'one')
  await expect.poll(() => bench.files(), { timeout: 30_000 }).toEqual([])
  expect(bench.requests[1].init.body).toBe(bench.requests[0].init.body)
})

test('a run goes on after a torn last line, and after its files have gone, with new turn numbers', async () => {
  const bench = new Bench()
  act(bench.recorder(), 'one')
  appendFileSync(bench.files()[0], '{"id":"to')
  expect(await act(bench.recorder(), 'two').flush()).toBe(true)
  expect(await act(bench.recorder(), 'three').flush()).toBe(true)
  expect(await act(bench.recorder({ firstTurn: 10 }), 'four', 'five').flush()).toBe(true)
  expect(inputsOf(bench).sort()).toEqual(['five', 'four', 'one', 'three', 'two'])
  expect(turnsOf(bench).sort((a, b) => a - b)).toEqual([1, 2, 3, 10, 11])
})

test('a long backlog goes in order, in bounded batches', async () => {
  const bench = new Bench()
  const inputs = Array.from({ length: 300 }, (_, number) => `${number} ${'x'.repeat(number < 150 ? 1 : 15_000)}`)
  expect(await act(bench.recorder(), ...inputs).flush(50_000)).toBe(true)
  expect(inputsOf(bench)).toEqual(inputs)
  for (const { init } of bench.requests) {
    expect(JSON.parse(init.body).events.length).toBeLessThanOrEqual(500)
    expect(init.body.length).toBeLessThan(1_001_000)
  }
})

test('a refused event is kept aside with what follows from it, and the rest is stored', async () => {
  const bench = new Bench()
  bench.refuses = ({ payload }) => payload.input === 'bad'
  expect(await act(bench.recorder(), 'one', 'bad', 'three').flush()).toBe(false)
  expect(inputsOf(bench)).toEqual(['one', 'three'])
  expect(bench.onDisk().map(({ turn }) => turn)).toEqual(Array(6).fill(2))
  await expect.poll(() => bench.errors).toEqual([expect.stringContaining(`6 of 24 events were refused`)])

  bench.refuses = () => false
  expect(await shipFolder(bench)).toMatchObject({ stored: 0, refusedFiles: 1 })
  expect(await shipFolder({ ...bench, refused: true })).toMatchObject({ stored: 6, refusedFiles: 0 })
  expect(bench.stored.size).toBe(3 * EVENTS_IN_A_TURN)
})

test('a damaged line costs only its own turn', async () => {
  const bench = new Bench()
  const recorder = act(bench.recorder(), 'one', 'two')
  const [path] = bench.files()
  writeFileSync(path, readFileSync(path, 'utf8').replace('"one"', '"one'))
  expect(await recorder.flush()).toBe(false)
  expect(inputsOf(bench)).toEqual(['two'])
  expect(readFileSync(bench.files()[0], 'utf8')).toContain('"one')
})

test('what is left of a run that was deleted is dropped, and said to be', async () => {
  const bench = new Bench()
  let status = 400
  const recorder = act(bench.recorder({ fetch: () => answering(status)() }), 'one')
  await recorder.flush()
  expect(bench.files()).toHaveLength(1)
  status = 410
  expect(await act(recorder, 'two').flush()).toBe(false)
  expect(bench.files()).toEqual([])
  await expect.poll(() => bench.errors.at(-1)).toContain('was deleted')
})

test('a run that the server cannot take holds up no other', async () => {
  const bench = new Bench()
  act(bench.recorder({ run: 'stuck' }), 'one')
  const fetch = (url, init) => (url.includes('stuck') ? answering(500)() : bench.fetch(url, init))
  expect(await act(bench.recorder({ fetch }), 'two').flush(100)).toBe(true)
  expect([inputsOf(bench), bench.files().length]).toEqual([['two'], 1])
})

test('what was recorded for another server or agent goes only where it is asked to', async () => {
  const bench = new Bench()
  act(bench.recorder({ url: 'http://127.0.0.1:1/' }), 'elsewhere')
  act(bench.recorder({ agent: 'bo' }), 'of bo')
  await bench.recorder().flush()
  expect(await shipFolder({ ...bench, agent: 'ada' })).toMatchObject({ stored: 0, otherUrls: ['http://127.0.0.1:1'] })
  await shipFolder(bench)
  expect(inputsOf(bench)).toEqual(['of bo'])
  await shipFolder({ ...bench, all: true })
  expect(inputsOf(bench)).toEqual(['of bo', 'elsewhere'])
})

test('a file that does not yet say where it is bound is left to its writer', async () => {
  const bench = new Bench()
  act(bench.recorder(), 'one')
  const [path] = bench.files()
  writeFileSync(path, '')
  await shipFolder(bench)
  expect(bench.files()).toEqual([path])
})

test.each([{ enabled: false }, { run: '..' }, { agent: '' }])('%j writes and sends nothing', async (options) => {
  const bench = new Bench()
  const isOff = 'enabled' in options
  expect(await act(bench.recorder(options), 'one').flush()).toBe(isOff)
  expect([readdirSync(bench.root), bench.requests, bench.errors.length]).toEqual([[], [], isOff ? 0 : 1])
})
