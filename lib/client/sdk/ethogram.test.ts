import { afterEach, beforeEach, expect, test, vi } from 'vitest'
import { Ethogram } from './ethogram'

beforeEach(() => vi.useFakeTimers())
afterEach(() => vi.useRealTimers())

const say = (content) => [{ role: 'user', content }]

function setUp(options = {}) {
  const server = { status: 200, answer: {}, bodies: [], errors: [] }
  async function fetch(_url, { body }) {
    if (server.status === 200 && body) server.bodies.push(JSON.parse(body))
    return Response.json(server.answer, { status: server.status })
  }
  const onError = ({ message }) => server.errors.push(message)
  const contents = () => server.bodies.map(({ id, messages }) => `${id}: ${messages.map(({ content }) => content)}`)
  return { server, contents, ethogram: new Ethogram({ agent: 'ada', fetch, onError, ...options }) }
}

test('messages go by themselves after a moment, in one batch for each conversation', async () => {
  const { ethogram, contents } = setUp()
  const reused = say('one')
  ethogram.record('a', reused)
  reused[0].content = 'changed by the host'
  ethogram.record('b', say('two'))
  ethogram.record('a', say('three'))
  expect(contents()).toEqual([])
  await vi.advanceTimersByTimeAsync(250)
  expect(contents()).toEqual(['a: one,three', 'b: two'])
})

test.each([429, 503])('an outage with status %i is reported once, and loses nothing', async (status) => {
  const { ethogram, server, contents } = setUp()
  server.status = status
  ethogram.record('a', say('one'))
  const flushed = ethogram.flush(1000)
  await vi.advanceTimersByTimeAsync(600_000)
  expect(await flushed).toBe(false)

  server.status = 200
  await vi.advanceTimersByTimeAsync(30_000)
  expect(contents()).toEqual(['a: one'])
  expect(server.errors).toHaveLength(1)
  expect(await ethogram.flush()).toBe(true)
})

test('a full queue drops the oldest, and says so', async () => {
  const { ethogram, server, contents } = setUp({ maxQueuedCharacters: 1500 })
  for (const id of ['a', 'b']) ethogram.record(id, say('x'.repeat(1000)))
  expect(await ethogram.flush()).toBe(false)
  expect(contents()).toEqual([expect.stringMatching(/^b/)])
  expect(server.errors).toEqual([expect.stringContaining('dropped')])
})

test('nothing is thrown: not for bad input, a bad address, or a handler that throws', async () => {
  const onError = vi.fn(() => {
    throw new Error('The handler is broken too.')
  })
  const ethogram = new Ethogram({ agent: 'ada', url: 'no address', onError })
  const circular = { role: 'user' }
  circular.content = circular
  ethogram.record('a', [circular])
  ethogram.record('a', undefined)
  expect(await ethogram.edition('a')).toEqual({ text: '', entries: [] })
  expect(await ethogram.flush()).toBe(false)
  expect(onError).toHaveBeenCalledTimes(3)
})

test('in an outage a conversation keeps its own edition, and never gets another’s', async () => {
  const { ethogram, server } = setUp()
  server.answer = { text: 'Hedges.', entries: [] }
  await ethogram.edition('a')
  server.status = 503
  expect([(await ethogram.edition('a')).text, (await ethogram.edition('b')).text]).toEqual(['Hedges.', ''])
  server.status = 404
  expect((await ethogram.edition('a')).text).toBe('')
})
