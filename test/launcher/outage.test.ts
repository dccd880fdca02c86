// A hard kill, a lost database and a full disk, under the built product and on both kinds of database.
import { randomBytes } from 'node:crypto'
import { join } from 'node:path'
import { expect, onTestFinished, test, vi } from 'vitest'
import { HAS_POSTGRES, postgresServer } from '@/test/postgres-server'
import { type Product, removeFolder, scratchFolder, startProduct } from '@/test/product'
import { smallDisk } from '@/test/small-disk'
import { conversation, exchange, SORRY } from '@/test/talk'
import { pidOf } from './processes'
import { call, EVENTUALLY } from './store'

const MARKER = 'zebrafinch-7731'

async function start(options: Parameters<typeof startProduct>[0] = {}): Promise<Product> {
  const product = await startProduct({ ...options, env: { ...options.env, ETHOGRAM_LOG_LEVEL: 'debug' } })
  onTestFinished(() => product.stop())
  return product
}

function post({ url }: Product, id: string, padding = ''): Promise<Response> {
  const body = JSON.stringify(conversation(exchange(`${SORRY} ${MARKER}`, undefined, `When? ${padding}`), id))
  return fetch(`${url}/api/v1/conversations`, { method: 'POST', body })
}

async function expectUnavailable(response: Response): Promise<void> {
  expect(response.status).toBe(503)
  expect(response.headers.get('retry-after')).toBe('5')
  expect((await response.json()).error.code).toBe('unavailable')
}

/** The events of one stream, which stays open throughout. */
async function listen({ url }: Product): Promise<{ text: string }> {
  const heard = { text: '' }
  const leave = new AbortController()
  onTestFinished(() => leave.abort())
  const { body } = await fetch(`${url}/api/v1/events`, { signal: leave.signal })
  const sink = new WritableStream({
    write(text) {
      heard.text += text
    },
  })
  body
    .pipeThrough(new TextDecoderStream())
    .pipeTo(sink)
    .catch(() => {})
  return heard
}

/** All that was acknowledged is there, new work is observed and announced, and the outage was counted. */
async function expectRecovery(product: Product, heard: { text: string }, acknowledged: string[], cause: string) {
  await expect.poll(async () => (await post(product, 'after')).ok, EVENTUALLY).toBe(true)
  const { items } = await call(product, 'GET', '/agents/ada/conversations?limit=500')
  expect(items.map(({ externalId }) => externalId)).toEqual(expect.arrayContaining([...acknowledged, 'after']))

  const after = items.find(({ externalId }) => externalId === 'after').id
  const noted = async () =>
    (await call(product, 'GET', '/agents/ada/notes?limit=500')).items?.map((note) => note.conversationId)
  await expect.poll(noted, EVENTUALLY).toContain(after)
  heard.text = ''
  await post(product, 'last')
  await expect.poll(() => heard.text, EVENTUALLY).toContain('"topic":"observer"')

  const causes = async () => (await call(product, 'GET', '/health')).instance.failures.map((failure) => failure.cause)
  await expect.poll(causes, EVENTUALLY).toContain(cause)
  expect((await call(product, 'GET', '/health')).failingJobs).toEqual([])
  expect(product.run.outcome.stderr).toContain(`"cause":"${cause}"`)
  expect(product.run.outcome.stderr).not.toContain(MARKER)
}

/** Postgres has room left inside its files for a while after the disk has none. */
async function postUntilRefused(product: Product): Promise<string[]> {
  const acknowledged: string[] = []
  while (acknowledged.length < 100) {
    const id = `c${acknowledged.length}`
    const response = await post(product, id, randomBytes(20_000).toString('base64'))
    if (!response.ok) return expectUnavailable(response).then(() => acknowledged)
    acknowledged.push(id)
  }
  throw new Error('The disk never filled.')
}

test('all that was acknowledged before a hard kill is there after it, and is observed once', async () => {
  const dataFolder = scratchFolder()
  onTestFinished(() => removeFolder(dataFolder))
  const killed = await start({ dataFolder })
  const acknowledged: string[] = []
  async function keepPosting(writer: number): Promise<void> {
    for (let count = 0; ; count++)
      if ((await post(killed, `${writer}-${count}`)).ok) acknowledged.push(`${writer}-${count}`)
  }
  const writing = Promise.allSettled([0, 1, 2].map(keepPosting))
  await vi.waitUntil(() => acknowledged.length >= 20, { ...EVENTUALLY, interval: 5 })
  await killed.run.stop('SIGKILL')
  await writing

  const product = await start({ dataFolder })
  const { items } = await call(product, 'GET', '/agents/ada/conversations?limit=500')
  expect(items.map(({ externalId }) => externalId)).toEqual(expect.arrayContaining(acknowledged))
  const apologies = async () => {
    const notes = (await call(product, 'GET', '/agents/ada/notes?limit=500')).items
    return notes
      .filter(({ pattern }) => pattern === 'apologizes')
      .map(({ conversationId }) => conversationId)
      .sort()
  }
  await expect.poll(apologies, EVENTUALLY).toEqual(items.map(({ id }) => id).sort())
  const { lifetimes } = (await call(product, 'GET', '/health')).instance
  expect(lifetimes).toMatchObject([{ state: 'running', downtimeSeconds: expect.any(Number) }, { state: 'lost' }])
})

test('a killed embedded database gives 503, and then all carries on', async () => {
  const product = await start()
  const heard = await listen(product)
  expect((await post(product, 'before')).ok).toBe(true)
  process.kill(pidOf(product.run.pid, 'database'), 'SIGKILL')
  await expectUnavailable(await post(product, 'during'))
  await expectRecovery(product, heard, ['before'], 'database-lost')
})

test.skipIf(!HAS_POSTGRES)(
  'a lost server gives 503, and is waited for even by a worker that is restarted meanwhile',
  async () => {
    const server = await postgresServer()
    onTestFinished(() => server.remove())
    const product = await start({ env: { DATABASE_URL: server.url } })
    const heard = await listen(product)
    expect((await post(product, 'before')).ok).toBe(true)

    await server.kill()
    await expectUnavailable(await post(product, 'during'))
    await expectUnavailable(await fetch(`${product.url}/api/health`))
    expect(await (await fetch(`${product.url}/metrics`)).text()).toMatch(/^ethogram_database_up 0$/m)
    const first = pidOf(product.run.pid, 'worker')
    process.kill(first, 'SIGKILL')
    await expect.poll(() => pidOf(product.run.pid, 'worker'), EVENTUALLY).not.toBe(first)
    const second = pidOf(product.run.pid, 'worker')
    await expect.poll(() => product.run.outcome.stderr, EVENTUALLY).toContain(`"pid":${second},"site":"heartbeat"`)

    await server.start()
    await expectRecovery(product, heard, ['before'], 'database-lost')
    expect(pidOf(product.run.pid, 'worker')).toBe(second)
  },
)

test('a full disk under the embedded database gives 503 until there is room', async ({ skip }) => {
  const disk = smallDisk(256) ?? skip('No file system can be mounted here.')
  onTestFinished(() => disk.remove())
  const product = await start({ dataFolder: join(disk.folder, 'data') })
  const heard = await listen(product)
  await post(product, 'before')
  disk.fill()
  const acknowledged = await postUntilRefused(product)

  // It cannot start again on a full disk, and the launcher must outlast its usual limit on restarts.
  process.kill(pidOf(product.run.pid, 'database'), 'SIGKILL')
  disk.fill()
  const deaths = () => product.run.outcome.stderr.includes('It starts again by itself')
  await expect.poll(deaths, EVENTUALLY).toBe(true)
  await expectUnavailable(await post(product, 'during', randomBytes(200_000).toString('base64')))

  disk.makeRoom()
  await expectRecovery(product, heard, ['before', ...acknowledged], 'disk-full')
})

test.skipIf(!HAS_POSTGRES)('a full disk under a server gives 503 until there is room', async ({ skip }) => {
  const disk = smallDisk(256) ?? skip('No file system can be mounted here.')
  onTestFinished(() => disk.remove())
  const server = await postgresServer(disk.folder)
  onTestFinished(() => server.remove())
  const product = await start({ env: { DATABASE_URL: server.url } })
  const heard = await listen(product)
  await post(product, 'before')
  disk.fill()
  const acknowledged = await postUntilRefused(product)
  disk.makeRoom()
  await expectRecovery(product, heard, ['before', ...acknowledged], 'disk-full')
})
