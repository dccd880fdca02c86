import { once } from 'node:events'
import { type IncomingMessage, request } from 'node:http'
import { setTimeout as sleep } from 'node:timers/promises'
import { expect, onTestFinished, test } from 'vitest'
import { startProduct } from '@/test/product'

/** Shrinks Node's five-minute limit on a request to one second, so that a test can outlast it. */
const HASTY_SERVERS = `
  import http from 'node:http'
  const { createServer } = http
  const limits = { requestTimeout: 1000, headersTimeout: 1000, connectionsCheckingInterval: 100 }
  http.createServer = (...args) => Object.assign(createServer(...args), limits)`

test("an upload may take longer than Node's request timeout", async () => {
  const NODE_OPTIONS = `--import=data:text/javascript,${encodeURIComponent(HASTY_SERVERS)}`
  const product = await startProduct({ env: { NODE_OPTIONS } })
  onTestFinished(() => product.stop())

  const upload = request(`${product.url}/api/v1/imports?filename=slow.jsonl&agent=ada`, { method: 'POST' })
  const answered = once(upload, 'response') as Promise<[IncomingMessage]>
  for (let line = 0; line < 6; line++) {
    upload.write(`${JSON.stringify({ messages: [{ role: 'user', content: `Line ${line}` }] })}\n`)
    await sleep(500)
  }
  upload.end()
  const [response] = await answered
  expect(response.resume().statusCode).toBe(202)
})
