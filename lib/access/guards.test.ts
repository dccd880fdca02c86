import { expect, test } from 'vitest'
import { foreignRequestReason } from './guards'

const host = 'localhost:4747'

test.each([
  { host },
  { host: '127.0.0.1:4747' },
  { host: '[::1]:4747', origin: 'http://[::1]:4747' },
  { host, origin: `http://${host}`, 'sec-fetch-site': 'same-origin' },
  { host, 'sec-fetch-site': 'cross-site', 'sec-fetch-dest': 'document' },
])('%j is let in', (headers) => {
  expect(foreignRequestReason(new Headers(headers))).toBeNull()
})

test.each([
  {},
  { host: 'elsewhere.invalid' },
  { host: 'localhost.elsewhere.invalid' },
  { host: '127.0.0.1.elsewhere.invalid:4747' },
  { host, origin: 'https://elsewhere.invalid' },
  { host, origin: 'http://localhost:3000' },
  { host, origin: 'null' },
  { host, 'sec-fetch-site': 'cross-site', 'sec-fetch-dest': 'script' },
])('%j is refused', (headers) => {
  expect(foreignRequestReason(new Headers(headers))).toEqual(expect.any(String))
})
