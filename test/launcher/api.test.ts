import { readdirSync } from 'node:fs'
import { request } from 'node:http'
import { gzipSync } from 'node:zlib'
import { afterAll, beforeAll, expect, test } from 'vitest'
import { type Product, startProduct } from '../product'
import { conversation, exchange, PLAIN, SORRY } from '../talk'

let product: Product
beforeAll(async () => {
  product = await startProduct()
})
afterAll(() => product.stop())

const api = (path, init = {}) => fetch(`${product.url}/api/v1${path}`, init)
const get = async (path) => (await api(path)).json()
const post = (body) => api('/conversations', { method: 'POST', body })

/** `fetch` will not set Host. */
function statusOf(method, path, headers) {
  return new Promise((resolve, reject) => {
    const options = { host: '127.0.0.1', port: product.port, method, path, headers }
    request(options, (response) => resolve(response.resume().statusCode))
      .on('error', reject)
      .end()
  })
}

test('the worker observes a posted conversation, and the event stream says so', async () => {
  const stream = await api('/events')
  const sent = await post(gzipSync(JSON.stringify(conversation(exchange(SORRY), 'c', 'a/b é%?'))))
  expect(await sent.json()).toMatchObject({ added: 2 })

  let heard = ''
  for await (const text of stream.body.pipeThrough(new TextDecoderStream())) {
    heard += text
    if (heard.includes('"topic":"observer"')) break
  }
  expect(heard).not.toContain(PLAIN)
  const { items } = await get(`/agents/${encodeURIComponent('a/b é%?')}/notes?pattern=apologizes`)
  expect(items).toMatchObject([{ stance: 'present', hits: 1 }])
})

test.each([
  ['broken JSON', () => post('{"messages": ['), 400],
  ['a wrong shape', () => post('{"messages": "hello"}'), 400],
  ['a body that unpacks past the limit', () => post(gzipSync(Buffer.alloc(17 * 1024 * 1024, ' '))), 413],
  ['a limit that is too high', () => api('/agents?limit=501'), 400],
  ['a made-up cursor', () => api('/imports?cursor=nonsense'), 400],
  ['an unknown agent', () => api('/agents/nobody%00/notes'), 404],
  ['an id that is none', () => api('/notes/nothing', { method: 'DELETE' }), 404],
  ['an unknown route', () => api('/nothing'), 404],
  ['an unknown setting', () => api('/settings', { method: 'PATCH', body: '{"staleDay": 3}' }), 400],
])('%s is refused with a code and a message', async (_, attempt, status) => {
  const response = await attempt()
  expect(response.status).toBe(status)
  expect(await response.json()).toEqual({ error: { code: expect.any(String), message: expect.any(String) } })
})

test('every route and page refuses a foreign Host and a foreign Origin', async () => {
  const files = readdirSync('app', { recursive: true, encoding: 'utf8' }).map((file) => file.replaceAll('\\', '/'))
  const paths = files
    .filter((file) => /(^|\/)(route\.ts|page\.tsx)$/.test(file))
    .map(
      (file) =>
        `/${file
          .replace(/\/?[^/]+$/, '')
          .replace(/\(\w+\)\/?/g, '')
          .replace(/\[[^/]+\]/g, 'x')}`,
    )
  expect(paths).toEqual(expect.arrayContaining(['/', '/api/v1/export', '/api/v1/agents/x/notes']))
  expect(await statusOf('GET', '/', {})).toBe(200)

  for (const path of paths) {
    for (const headers of [{ host: 'elsewhere.invalid' }, { origin: 'https://elsewhere.invalid' }]) {
      const statuses = await Promise.all(
        ['GET', 'POST', 'PUT', 'PATCH', 'DELETE'].map((method) => statusOf(method, path, headers)),
      )
      expect(new Set(statuses.filter((status) => status !== 405)), path).toEqual(new Set([403]))
    }
  }
})
