import { afterAll, beforeAll, beforeEach, describe, expect, test } from 'vitest'
import { z } from 'zod'
import { inTurn, SCRIPTED_USAGE, ScriptedModel } from '@/test/scripted-model'
import type { Ask, Budget } from './call'
import { type Connection, DEFAULT_LIMITS } from './connection'
import { modelOf } from './model'
import type { Usage } from './tokens'

const KEY = 'sk-heron-0123456789'
const ASK: Ask = { system: 'Count birds.', messages: [{ role: 'user', content: 'Two herons.' }], maxOutputTokens: 50 }
const birds = z.object({ birds: z.array(z.string()) })
const never = () => new Promise<never>(() => undefined)

let server: ScriptedModel
let spent: Usage[]

const unlimited: Budget = async () => async (used) => void spent.push(used)
const model = (change: Partial<Connection> = {}, budget = unlimited) =>
  modelOf({ ...server.connection, ...DEFAULT_LIMITS, key: KEY, ...change }, budget)

beforeAll(async () => {
  server = await ScriptedModel.start()
})
beforeEach(() => {
  server.requests.length = 0
  spent = []
})
afterAll(() => server.close())

describe.each(['openai-compatible', 'anthropic'] as const)('%s', (provider) => {
  test('answers in text, and the server’s count is what is spent', async () => {
    server.script = () => 'Two.'
    const outcome = await model({ provider }).text(ASK)
    expect(outcome).toMatchObject({ value: { text: 'Two.', cutOff: false } })
    expect(outcome.attempts).toMatchObject([
      { prompt: '[system]\nCount birds.\n\n[user]\nTwo herons.', answer: 'Two.' },
    ])
    expect(spent).toEqual([SCRIPTED_USAGE])
    expect(JSON.stringify(server.requests[0]?.headers)).toContain(KEY)
  })

  test('streams an answer without its thinking', async () => {
    server.script = () => '<thinking>One, two.</thinking>\n\nThere are two herons.'
    const shown: string[] = []
    const outcome = await model({ provider }).stream(ASK, (soFar) => shown.push(soFar))
    expect(outcome).toMatchObject({ value: { text: 'There are two herons.', reasoning: 'One, two.' } })
    expect(shown.length).toBeGreaterThan(2)
    expect(shown.filter((soFar) => !'There are two herons.'.startsWith(soFar))).toEqual([])
  })

  test('answers in a schema', async () => {
    server.script = () => ({ json: { birds: ['heron'] } })
    expect(await model({ provider }).structured(ASK, birds)).toMatchObject({ value: { birds: ['heron'] } })
    expect(server.requests[0]?.constrained).toBe(true)
  })

  test.each([400, 401, 404])('keeps the key out of what a %i leaves behind', async (status) => {
    server.script = () => ({ status, message: `Bad key ${KEY}` })
    const outcome = await model({ provider }).text(ASK)
    expect(outcome.attempts).toHaveLength(1)
    expect(JSON.stringify(outcome)).not.toContain(KEY)
  })

  test('keeps the key out of an answer that quotes it', async () => {
    server.script = () => `The key ${KEY} has run out.`
    const shown: string[] = []
    const outcome = await model({ provider }).stream(ASK, (soFar) => shown.push(soFar))
    expect(outcome).toMatchObject({ value: { text: 'The key [key] has run out.' } })
    expect(JSON.stringify([outcome, shown])).not.toContain(KEY.slice(0, 4))
  })

  test('follows no redirect', async () => {
    server.script = inTurn({ status: 307, headers: { location: `${server.url}/elsewhere` } }, 'Two.')
    expect(await model({ provider }).text(ASK)).toMatchObject({ cause: 'rejected' })
    expect(server.requests).toHaveLength(1)
  })
})

test.each([
  ['empty', ''],
  ['empty', '<think>Hmm.</think>'],
  ['not-json', 'I saw two herons.'],
  ['cut-off', '{"birds": ['],
  ['cut-off', { text: '<think>Let me count', ending: 'length' }],
  ['cut-off', { text: 'With none I would say {"birds": []}. Let me count', ending: 'length' }],
  ['wrong-shape', '{"birds": 2}'],
] as const)('fails as %s after three answers of %j', async (cause, answer) => {
  server.script = () => answer
  const outcome = await model().structured(ASK, birds)
  expect(outcome).toMatchObject({ ok: false, cause })
  expect(outcome.attempts.map(({ failure }) => failure)).toEqual([cause, cause, cause])
  expect(spent).toHaveLength(3)
})

test('takes a whole answer that was padded up to its limit', async () => {
  server.script = () => ({ text: '{"birds": []}\n\n\n', ending: 'length' })
  expect(await model().structured(ASK, birds)).toMatchObject({ value: { birds: [] } })
})

test('says what was wrong when it asks again', async () => {
  server.script = inTurn('{"birds": 2}', '```json\n{"birds": []}\n```')
  expect(await model().structured(ASK, birds)).toMatchObject({ value: { birds: [] } })
  expect(server.requests[1]?.prompt).toMatch(/wrong shape.*birds.*JSON Schema/s)
})

test('spells out the schema for a server that refuses one, and remembers to', async () => {
  server.script = ({ constrained }) => (constrained ? { status: 400 } : { json: { birds: [] } })
  const refusing = model()
  expect(await refusing.structured(ASK, birds)).toMatchObject({ ok: true })
  expect(await refusing.structured(ASK, birds)).toMatchObject({ ok: true })
  expect(server.requests.map(({ constrained }) => constrained)).toEqual([true, false, false])
  expect(server.requests[2]?.prompt).toContain('"required":["birds"]')
})

test('does without the parameters that a server names as unsupported', async () => {
  server.script = ({ body }) => {
    if ('max_tokens' in body) return { status: 400, message: 'Use max_completion_tokens instead.' }
    return 'temperature' in body ? { status: 400, message: 'temperature is not supported' } : 'Two.'
  }
  expect(await model().text({ ...ASK, temperature: 0 })).toMatchObject({ ok: true })
  expect(server.requests.at(-1)?.body.max_completion_tokens).toBe(50)
})

test('waits as long as a 429 asks, and is charged nothing for it', async () => {
  server.script = inTurn({ status: 429, headers: { 'retry-after': '1' } }, 'Two.')
  const started = Date.now()
  expect(await model().text(ASK)).toMatchObject({ ok: true })
  expect(Date.now() - started).toBeGreaterThanOrEqual(990)
  expect(spent[0]).toEqual({ inputTokens: 0, outputTokens: 0 })
})

test('gives up at once if a 429 asks for an hour', async () => {
  server.script = () => ({ status: 429, headers: { 'retry-after': new Date(Date.now() + 3_600_000).toUTCString() } })
  expect(await model().text(ASK)).toMatchObject({ cause: 'rate-limited', attempts: [{}] })
})

test('names a prompt that is too long, and does not send it again', async () => {
  server.script = () => ({ status: 400, message: 'the request exceeds the available context size' })
  expect(await model().structured(ASK, birds)).toMatchObject({ cause: 'too-long', attempts: [{}] })
})

test('understands a refusal that holds the letters of a placeholder key', async () => {
  server.script = inTurn({ status: 400, message: 'Use max_completion_tokens instead.' }, 'Two.')
  expect(await model({ key: 'x' }).text(ASK)).toMatchObject({ ok: true })
})

test('leaves a word alone that also serves as a placeholder key', async () => {
  server.script = () => 'Ask me anything.'
  expect(await model({ key: 'anything' }).text(ASK)).toMatchObject({ value: { text: 'Ask me anything.' } })
})

test('gives a silent server two chances', async () => {
  server.script = never
  expect(await model({ timeoutSeconds: 0.05 }).text(ASK)).toMatchObject({ cause: 'timeout', attempts: [{}, {}] })
})

test('keeps to a caller’s deadline, even in a pause', async () => {
  server.script = () => ({ status: 429, headers: { 'retry-after': '29' } })
  const started = Date.now()
  expect(await model().text({ ...ASK, signal: AbortSignal.timeout(100) })).toMatchObject({ cause: 'timeout' })
  expect(Date.now() - started).toBeLessThan(10_000)
})

test('hangs up when it is stopped, and counts what had come', async () => {
  server.script = () => ({ text: 'There', ending: 'hang' })
  const stop = new AbortController()
  const outcome = await model().stream({ ...ASK, signal: stop.signal }, () => stop.abort())
  expect(outcome).toMatchObject({ cause: 'stopped', attempts: [{ answer: 'There', outputTokens: 2 }] })
  await server.requests[0]?.closed
})

test('does not begin a broken stream again once words were shown', async () => {
  server.script = () => ({ text: 'There are', ending: 'drop' })
  expect(await model().stream(ASK, () => undefined)).toMatchObject({ ok: false, attempts: [{ answer: 'There are' }] })
})

test('estimates the spend of a server that gives no count', async () => {
  server.script = () => ({ text: 'Two herons.', usage: false })
  await model().text(ASK)
  expect(spent).toEqual([{ inputTokens: 14, outputTokens: 4 }])
})

test('asks the budget before every attempt', async () => {
  server.script = () => ''
  const forOne: Budget = async (most) => (spent.length === 0 ? unlimited(most) : null)
  expect(await model({}, forOne).text(ASK)).toMatchObject({ cause: 'budget' })
  expect(server.requests).toHaveLength(1)
})
