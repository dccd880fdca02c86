import { afterAll, beforeAll, expect, test } from 'vitest'
import { type SharedProduct, startWithOwner, type TokenHolder } from '../accounts'
import { runCommand } from '../product'
import { conversation, exchange } from '../talk'

const KB = 1024
const REQUESTS = 40
const LIMITS = {
  ETHOGRAM_MAX_BODY_MB: '0.125',
  ETHOGRAM_MAX_RELAY_MB: '0.25',
  ETHOGRAM_MAX_UPLOAD_GB: String(1 / 2048),
  ETHOGRAM_REQUESTS_PER_MINUTE: String(REQUESTS),
  ETHOGRAM_MAX_STREAMS: '2',
}

let product: SharedProduct
let steward: TokenHolder
beforeAll(async () => {
  product = await startWithOwner({ env: LIMITS })
  steward = await product.owner.addToken('steward')
})
afterAll(() => product?.stop())

function post(holder: TokenHolder, path: string, body: string): Promise<Response> {
  const types = { 'content-type': 'application/json', accept: 'application/json, text/event-stream' }
  return fetch(product.url + path, {
    method: 'POST',
    headers: { ...types, ...holder.headers, ...holder.proxyHeaders },
    body,
  })
}

test.each([
  ['/api/v1/conversations', 128 * KB, conversation(exchange('At ten.')), 200],
  ['/api/v1/agents/ada/runs/first/events', 128 * KB, { events: 'none' }, 400],
  ['/mcp/ada', 128 * KB, { jsonrpc: '2.0', id: 1, method: 'tools/list' }, 200],
  ['/v1/traces', 256 * KB, { resourceSpans: [] }, 200],
  ['/v1/logs', 256 * KB, { resourceLogs: [] }, 200],
  // It has no upstream.
  ['/proxy/ada/v1/chat/completions', 256 * KB, {}, 409],
  ['/api/v1/imports', 512 * KB, conversation(exchange('At six.')), 202],
  ['/api/v1/auth/sign-in', 64 * KB, { email: 'who@example.org', password: 'a wrong password' }, 401],
])('%s reads %i bytes, and refuses one more', async (path, bytes, body, status) => {
  const send = async (size: number) => (await post(steward, path, JSON.stringify(body).padEnd(size))).status
  expect([await send(bytes + 1), await send(bytes)]).toEqual([413, status])
})

test('a refusal names the limit as the docs do', async () => {
  const refused = await post(steward, '/api/v1/auth/sign-in', '{}'.padEnd(65 * KB))
  expect(await refused.text()).toContain('The body is over 64 KB.')
})

test('the limit on an import counts all its files, and a refused file leaves it usable', async () => {
  const { id } = await steward.call('POST', '/imports/drafts')
  const add = async (size: number) => (await post(steward, `/api/v1/imports/${id}/files`, '{}'.padEnd(size))).status
  expect([await add(300 * KB), await add(300 * KB), await add(200 * KB)]).toEqual([201, 413, 201])
})

test('a caller over the rate is refused on every way in, and nobody else is', async () => {
  const [busy, namesake] = [await product.owner.addToken('steward'), await product.owner.addToken('steward')]
  const answers = await Promise.all(Array.from({ length: REQUESTS + 1 }, () => busy.send('GET', '/api/v1/agents')))
  expect(answers.filter(({ ok }) => !ok).map(({ status }) => status)).toEqual([429])

  const paths = ['/api/v1/conversations', '/mcp/ada', '/v1/traces', '/proxy/ada/v1/chat/completions']
  const refusals = await Promise.all([busy.send('GET', '/api/v1/me'), ...paths.map((path) => post(busy, path, '{}'))])
  for (const { url, status, headers } of refusals) {
    expect(status, url).toBe(429)
    expect(Number(headers.get('retry-after')), url).toSatisfy((seconds) => seconds >= 1 && seconds <= 60)
  }
  expect((await namesake.send('GET', '/api/v1/agents')).status).toBe(200)
})

test('a person’s requests about accounts count with their others', async () => {
  const watcher = await product.owner.addMember('watcher')
  await Promise.all(Array.from({ length: REQUESTS }, () => watcher.call('GET', '/tokens')))
  expect((await watcher.send('GET', '/api/v1/agents')).status).toBe(429)
  expect((await watcher.send('POST', '/api/v1/tokens', { name: 'more', role: 'watcher' })).status).toBe(429)
})

test('a caller holds only so many streams, and gets one back by closing it', async () => {
  const watcher = await product.owner.addToken('watcher')
  const open = (holder = watcher) => holder.send('GET', '/api/v1/events')
  const streams = [await open(), await open(), await open(), await open(steward)]
  expect(streams.map(({ status }) => status)).toEqual([200, 200, 429, 200])
  expect(streams[2].headers.get('retry-after')).toBe('10')

  await streams[0].body.cancel()
  await expect.poll(async () => (await open()).status, { timeout: 30_000, interval: 1000 }).toBe(200)
})

test('a limit that makes no sense stops the start, with every such variable named', async () => {
  const env = { ETHOGRAM_MAX_BODY_MB: 'plenty', ETHOGRAM_MAX_STREAMS: '0' }
  const { code, stderr } = await runCommand(['start', '--port', String(product.port), '--data', product.dataFolder], {
    env,
  })
  expect(code).toBe(1)
  expect(stderr).toMatch(/ETHOGRAM_MAX_BODY_MB: Give a number\. ETHOGRAM_MAX_STREAMS: Give a number above 0\./)
})
