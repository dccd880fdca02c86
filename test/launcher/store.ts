// Reads and fills a running product through its API.
import { expect, vi } from 'vitest'
import type { Product } from '../product'
import { daysFrom, habit, SORRY } from '../talk'

export const EVENTUALLY = { timeout: 60_000, interval: 200 }

export const agentRoute = (agent: string) => `/agents/${encodeURIComponent(agent)}`

export async function call({ url }: Product, method: string, path: string, body?: object) {
  return (await fetch(`${url}/api/v1${path}`, { method, body: body && JSON.stringify(body) })).json()
}

/** Each of an agent's conversations, oldest first, as "speaker kind: text" for every part. */
export async function transcripts(product: Product, agent: string): Promise<string[][]> {
  const { items = [] } = await call(product, 'GET', `${agentRoute(agent)}/conversations`)
  const whole = await Promise.all(items.reverse().map(({ id }) => call(product, 'GET', `/conversations/${id}`)))
  return whole.map(({ turns }) =>
    turns.flatMap(({ speaker, parts }) => parts.map(({ kind, text }) => `${speaker.kind} ${kind}: ${text}`)),
  )
}

/** Gives an agent an established habit of apologising, and answers with its edition. */
export async function establish(product: Product, agent: string, more: object[] = []) {
  const history = [...habit(SORRY, daysFrom('2026-05-01', 3), agent), ...more]
  const body = history.map((each) => JSON.stringify(each)).join('\n')
  const { id } = await (await fetch(`${product.url}/api/v1/imports?filename=a.jsonl`, { method: 'POST', body })).json()
  await vi.waitUntil(async () => (await call(product, 'GET', `/imports/${id}`)).status === 'done', EVENTUALLY)
  const edition = await call(product, 'GET', `${agentRoute(agent)}/self-model`)
  expect(edition.entries.map(({ pattern }) => pattern)).toContain('apologizes')
  return edition
}
