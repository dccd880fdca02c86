import { once } from 'node:events'
import { gzipSync } from 'node:zlib'
import Anthropic from '@anthropic-ai/sdk'
import OpenAI from 'openai'
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest'
import { freePort, type Product, startProduct } from '../product'
import { ANSWER, CALL, REASONING, scriptedUpstream, sse } from '../scripted-upstream'
import { pidOf } from './processes'
import { agentRoute, call, EVENTUALLY, establish, transcripts } from './store'

const KEY = 'a-key-made-up-for-this-test'
const RESULT = 'Departs 22:30'

let product: Product
let upstream: Awaited<ReturnType<typeof scriptedUpstream>>
beforeAll(async () => {
  upstream = await scriptedUpstream()
  product = await startProduct({ env: { ETHOGRAM_UPSTREAM_URL: upstream.url } })
})
afterAll(async () => {
  await product.stop()
  upstream.close()
})

const base = (agent) => `${product.url}/proxy/${encodeURIComponent(agent)}`
const openai = (agent) => new OpenAI({ baseURL: `${base(agent)}/v1`, apiKey: KEY, maxRetries: 0 })
const user = (content) => ({ role: 'user', content })
const stored = (agent) => expect.poll(() => transcripts(product, agent), EVENTUALLY)
const lastRequest = () => JSON.parse(upstream.requests.at(-1).raw)
const countOf = async (outcome) =>
  (await call(product, 'GET', '/connect')).traffic.find((each) => each.way === 'proxy' && each.outcome === outcome)
    ?.count

function send(agent, body, { headers, ...init } = {}) {
  const text = typeof body === 'string' ? body : JSON.stringify({ model: 'any', ...body })
  const all = { authorization: `Bearer ${KEY}`, ...headers }
  return fetch(`${base(agent)}/v1/chat/completions`, { method: 'POST', body: text, headers: all, ...init })
}

const ASKED = 'person text: When?'
const THOUGHT = `agent reasoning: ${REASONING}`
const ANSWERED = [THOUGHT, `agent text: ${ANSWER}`]
const WITH_A_TOOL_AND_A_REPEAT = [
  'system context: Be brief.',
  ASKED,
  THOUGHT,
  `agent tool_call: ${JSON.stringify(CALL.input)}`,
  `agent tool_result: ${RESULT}`,
  ...ANSWERED,
  ASKED,
  ...ANSWERED,
  ASKED,
  ...ANSWERED,
]

describe.each([false, true])(
  'a real client’s resent history is stored once, and a repeat twice (stream: %s)',
  (stream) => {
    test('chat completions', async () => {
      const agent = `chat/é ${stream}`
      const messages = [{ role: 'system', content: 'Be brief.' }, user('When?')]
      async function ask(tools) {
        const { completions } = openai(agent).chat
        const request = { model: 'any', messages, tools }
        const answer = await (stream ? completions.stream(request).finalChatCompletion() : completions.create(request))
        const { content, tool_calls } = answer.choices[0].message
        messages.push({ role: 'assistant', content, tool_calls })
      }
      await ask([{ type: 'function', function: { name: CALL.name } }])
      for (const next of [{ role: 'tool', tool_call_id: CALL.id, content: RESULT }, user('When?'), user('When?')]) {
        messages.push(next)
        await ask(undefined)
      }
      await stored(agent).toEqual([WITH_A_TOOL_AND_A_REPEAT])
    })

    test.each(['history', 'previous_response_id'])('Responses, linked by %s', async (link) => {
      const agent = `responses ${stream} ${link}`
      const history = []
      let previous_response_id: string | undefined
      async function ask(next, tools) {
        history.push(next)
        const input = link === 'history' ? { input: history } : { input: [next], previous_response_id }
        const answer = await openai(agent).responses.create({
          model: 'any',
          instructions: 'Be brief.',
          ...input,
          tools,
          stream,
        })
        let response = answer
        if (stream) for await (const event of answer) response = event.response ?? response
        previous_response_id = response.id
        history.push(...response.output)
      }
      await ask(user('When?'), [{ type: 'function', name: CALL.name }])
      await ask({ type: 'function_call_output', call_id: CALL.id, output: RESULT }, undefined)
      for (const _ of [1, 2]) await ask(user('When?'), undefined)
      await stored(agent).toEqual([WITH_A_TOOL_AND_A_REPEAT])
    })

    test('Anthropic Messages', async () => {
      const agent = `anthropic ${stream}`
      const client = new Anthropic({ baseURL: base(agent), apiKey: KEY, maxRetries: 0 }).messages
      const messages = []
      async function ask(content, tools) {
        messages.push(user(content))
        const request = { model: 'any', max_tokens: 99, system: 'Be brief.', messages, tools }
        const answer = await (stream ? client.stream(request).finalMessage() : client.create(request))
        messages.push({ role: 'assistant', content: answer.content })
      }
      await ask('When?', [{ name: CALL.name, input_schema: { type: 'object' } }])
      await ask([{ type: 'tool_result', tool_use_id: CALL.id, content: RESULT }], undefined)
      for (const _ of [1, 2]) await ask('When?', undefined)
      expect(JSON.stringify(upstream.requests.at(-1).headers)).toContain(KEY)
      await stored(agent).toEqual([WITH_A_TOOL_AND_A_REPEAT])
    })
  },
)

test('bytes and the key pass unchanged, however large, and the key is stored nowhere', async () => {
  const picture = `data:image/png;base64,${'A'.repeat(12_000_000)}`
  const content = [
    { type: 'text', text: 'When?' },
    { type: 'image_url', image_url: { url: picture } },
  ]
  const raw = `{ "seed": 12345678901234567890,\n"stream":true, "messages": ${JSON.stringify([user(content)])} }`
  const answer = await send('bytes', raw, {
    headers: { 'x-ethogram-conversation': 'c1', 'x-api-key': KEY, cookie: 'ours=1' },
  })
  expect(await answer.text()).toBe(upstream.sent.at(-1))
  const { raw: received, headers } = upstream.requests.at(-1)
  expect(received === raw).toBe(true)
  expect(headers).toMatchObject({ authorization: `Bearer ${KEY}`, 'x-api-key': KEY })
  expect(Object.keys(headers).filter((name) => /ethogram|cookie|forwarded/.test(name))).toEqual([])

  await stored('bytes').toEqual([[ASKED, 'person context: [image_url]', ...ANSWERED]])
  const exported = await (await fetch(`${product.url}/api/v1/export`)).text()
  expect(exported).toContain('"externalId":"c1"')
  expect(exported + product.run.outcome.stderr).not.toContain(KEY)
})

test('a refusal passes with its status and headers, and only the retry is recorded', async () => {
  upstream.next = (response) => response.writeHead(429, { 'retry-after': '7' }).end('slow down')
  const refused = await send('refused', { messages: [user('When?')] })
  expect([refused.status, refused.headers.get('retry-after'), await refused.text()]).toEqual([429, '7', 'slow down'])
  await send('refused', { messages: [user('When?')] })
  await stored('refused').toEqual([[ASKED, ...ANSWERED]])
})

test('a page that the upstream sends may run nothing, whatever its own policy', async () => {
  const headers = { 'content-type': 'text/html', 'content-security-policy': 'default-src *' }
  upstream.next = (response) => response.writeHead(200, headers).end('<p>Welcome</p>')
  const page = await fetch(`${base('page')}/v1/models`)
  expect(await page.text()).toBe('<p>Welcome</p>')
  expect(page.headers.get('content-security-policy')).toContain("default-src 'none'")
})

test('an answer that comes compressed unasked reaches the caller whole, and is read', async () => {
  const body = JSON.stringify({ choices: [{ message: { role: 'assistant', content: '<think>Hm.</think>At ten.' } }] })
  upstream.next = (response) => response.writeHead(200, { 'content-encoding': 'gzip' }).end(gzipSync(body))
  expect(await (await send('gzip', { messages: [user('When?')] })).text()).toBe(body)
  await stored('gzip').toEqual([[ASKED, 'agent reasoning: Hm.', 'agent text: At ten.']])
})

test('other calls are forwarded, and an answer that cannot be read is counted', async () => {
  upstream.next = (response) => response.end('{"data":[]}')
  expect(await (await fetch(`${base('other')}/v1/models?limit=2`)).text()).toBe('{"data":[]}')
  expect(upstream.requests.at(-1).url).toBe('/v1/models?limit=2')

  upstream.next = (response) => response.end('{"odd":true}')
  expect(await (await send('other', { messages: [user('When?')] })).text()).toBe('{"odd":true}')
  await expect.poll(() => countOf('unreadable'), EVENTUALLY).toBe(1)
})

test('two conversations that open alike stay two', async () => {
  const opening = [user('When?'), { role: 'assistant', content: ANSWER }]
  for (const messages of [
    opening.slice(0, 1),
    opening.slice(0, 1),
    [...opening, user('Why?')],
    [...opening, user('How?')],
  ]) {
    await (await send('alike', { messages })).text()
  }
  await stored('alike').toEqual(
    ['How?', 'Why?'].map((next) => [ASKED, ...ANSWERED, `person text: ${next}`, ...ANSWERED]),
  )
})

test('a deleted conversation does not come back with its history', async () => {
  await (await send('deleted', { messages: [user('When?')] })).text()
  await stored('deleted').toHaveLength(1)
  const { items } = await call(product, 'GET', '/agents/deleted/conversations')
  await call(product, 'DELETE', `/conversations/${items[0].id}`)

  const messages = [user('When?')]
  for (const next of ['Why?', 'How?']) {
    messages.push({ role: 'assistant', content: ANSWER }, user(next))
    await (await send('deleted', { messages })).text()
  }
  await expect.poll(() => countOf('deleted'), EVENTUALLY).toBe(2)
  expect(await transcripts(product, 'deleted')).toEqual([])
})

test.each(['before', 'during'])('a caller that hangs up %s the answer cancels the upstream call', async (moment) => {
  const caller = new AbortController()
  const reached = new Promise((resolve) => {
    upstream.next = resolve
  })
  const answer = send(`hangs up ${moment}`, { stream: true, messages: [user('When?')] }, { signal: caller.signal })
  const response = await reached
  if (moment === 'during') {
    response.write(sse([{ choices: [{ delta: { content: 'At half' } }] }]))
    await (await answer).body.getReader().read()
  }
  caller.abort()
  await Promise.all([once(response, 'close'), answer.catch(() => undefined)])
  if (moment === 'during') await stored('hangs up during').toEqual([[ASKED, 'agent text: At half']])
})

describe('the edition', () => {
  const messages = [{ role: 'system', content: 'Be brief.' }, user('When?')]
  let edition: Awaited<ReturnType<typeof establish>>
  beforeAll(async () => {
    edition = await establish(product, 'ada')
  })

  test('is added only once a steward says so, and is not stored', async () => {
    await send('ada', { messages })
    expect(lastRequest().messages).toEqual(messages)

    await call(product, 'PUT', '/agents/ada/briefing')
    await send('ada', { messages })
    expect(lastRequest().messages).toEqual([{ role: 'system', content: `Be brief.\n\n${edition.text}` }, user('When?')])
    await openai('ada').responses.create({ model: 'any', input: 'When?' })
    expect(lastRequest().instructions).toBe(edition.text)
    const system = [{ type: 'text', text: 'Be brief.' }]
    const anthropic = new Anthropic({ baseURL: base('ada'), apiKey: KEY })
    await anthropic.messages.create({ model: 'any', max_tokens: 9, system, messages: [user('When?')] })
    expect(lastRequest().system).toEqual([...system, { type: 'text', text: edition.text }])

    await stored('ada').toHaveLength(7)
    expect((await transcripts(product, 'ada')).flat().join()).not.toContain(edition.entries[0].statement)
    const exported = await (await fetch(`${product.url}/api/v1/export`)).text()
    expect(exported.split(`"editionId":"${edition.id}"`)).toHaveLength(4)
  })

  test('is served without waiting for a database that has stopped, and the call is recorded later', async () => {
    const database = pidOf(product.run.pid, 'database')
    process.kill(database, 'SIGSTOP')
    onTestFinished(() => void process.kill(database, 'SIGCONT'))
    for (const question of ['Is it stopped?', 'Still?']) {
      const answer = await send('ada', { messages: [user(question)] }, { signal: AbortSignal.timeout(20_000) })
      expect(await answer.text()).toContain(ANSWER)
      expect(lastRequest().messages[0].content).toBe(edition.text)
    }
    process.kill(database, 'SIGCONT')
    await stored('ada').toHaveLength(9)
  })

  test('follows a hold-out test, with one arm for the whole of each conversation', async () => {
    const { items } = await call(product, 'GET', '/agents/ada/entries')
    const entry = items.find(({ pattern }) => pattern === 'apologizes')
    await call(product, 'POST', '/agents/ada/hold-outs', { pattern: entry.pattern })
    async function isTold(history) {
      await (await send('ada', { messages: history })).text()
      return upstream.requests.at(-1).raw.includes(entry.statement)
    }
    let serial = 0
    await expect.poll(() => isTold([user(`Has it begun? ${serial++}`)]), EVENTUALLY).toBe(false)

    const arms = []
    for (let number = 0; number < 24; number += 1) {
      const opening = user(`Question ${number}`)
      const told = await isTold([opening])
      expect(await isTold([opening, { role: 'assistant', content: ANSWER }, user('Why?')])).toBe(told)
      arms.push(told)
    }
    expect(new Set(arms).size).toBe(2)

    await stored('ada').toHaveLength(9 + serial + arms.length)
    const { items: latest } = await call(product, 'GET', `${agentRoute('ada')}/conversations?limit=${arms.length}`)
    for (const [index, { externalId }] of latest.reverse().entries()) {
      const served = await call(product, 'GET', `/agents/ada/self-model?conversation=${externalId}`)
      expect(served.text.includes(entry.statement)).toBe(arms[index])
    }
  })
})

test('a stored upstream takes the variable’s place, and one that does not answer is named', async () => {
  const url = `http://127.0.0.1:${await freePort()}/v1`
  expect(await call(product, 'PUT', '/upstreams/openai', { url: 'file:///v1' })).toMatchObject({
    error: { code: 'invalid' },
  })
  await call(product, 'PUT', '/upstreams/openai', { url })
  const failed = await send('nobody', { messages: [user('When?')] })
  expect([failed.status, (await failed.json()).error.message]).toEqual([502, expect.stringContaining('ECONNREFUSED')])

  await call(product, 'PUT', '/upstreams/openai', { url: `${base('loop')}/v1` })
  expect((await send('loop', { messages: [user('When?')] })).status).toBe(400)
  await call(product, 'DELETE', '/upstreams/openai')
  expect((await send('somebody', { messages: [user('When?')] })).status).toBe(200)
})
