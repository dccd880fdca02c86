import { randomUUID } from 'node:crypto'
import { z } from 'zod'
import type { Options, Scenario } from '../figure'
import { median, repeated, timed, until } from '../measure'
import { SPANS_PER_TRACE, spanBatches } from '../span-batches'
import { countConversations, fetchOk, withProduct } from '../stage'

/** How many of the spans sent under a name a query finds. */
type Counter = (name: string) => Promise<number>

const MESSAGES_PER_TRACE = 40

const projectsSchema = z.object({
  data: z.object({
    projects: z.object({ edges: z.array(z.object({ node: z.object({ name: z.string(), recordCount: z.number() }) })) }),
  }),
})

function countInPhoenix(url: string): Counter {
  return async (name) => {
    const query =
      'query ($name: String!) { projects(filter: {col: name, value: $name}) { edges { node { name recordCount } } } }'
    const request = {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify({ query, variables: { name } }),
    }
    const { data } = projectsSchema.parse(await (await fetchOk(`${url}/graphql`, request)).json())
    return data.projects.edges[0]?.node.recordCount ?? 0
  }
}

async function spansPerSecond(url: string, count: Counter, traces: number, seed: number): Promise<number> {
  const name = `bench-${randomUUID()}`
  const batches = spanBatches(name, traces, seed)
  const headers = { 'content-type': 'application/x-protobuf' }
  const time = await timed(async () => {
    for (const body of batches)
      await (await fetchOk(`${url}/v1/traces`, { method: 'POST', headers, body })).arrayBuffer()
    await until(async () => (await count(name)) === traces * SPANS_PER_TRACE, 500)
  })
  return (traces * SPANS_PER_TRACE * 1000) / time
}

async function medianRate(url: string, count: Counter, { messages, rounds, seed }: Options): Promise<number> {
  const traces = Math.ceil(messages / MESSAGES_PER_TRACE)
  await spansPerSecond(url, count, Math.ceil(traces / 10), seed)
  return median(await repeated(rounds, (round) => spansPerSecond(url, count, traces, seed + round + 1)))
}

export const spans: Scenario = async (database, options) => {
  const value = await withProduct(database, (stage) => {
    const count: Counter = async (name) => (await countConversations(stage, name)) * SPANS_PER_TRACE
    return medianRate(stage.url, count, options)
  })
  const figure = { name: 'OTLP spans until they can be queried', unit: 'a second', value }
  if (!options.phoenix) return [figure]
  const against = await medianRate(options.phoenix, countInPhoenix(options.phoenix), options)
  return [{ ...figure, name: `${figure.name}, against Phoenix`, against, target: { atLeast: 5 } }]
}
