import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import pg from 'pg'
import { afterAll, expect, onTestFinished, test } from 'vitest'
import { prepareAddress } from '@/lib/db/embedded/address'
import { freePort, type Product, Run, removeFolder, scratchFolder, startProduct } from '@/test/product'
import { pidOf, processesIn } from './processes'

// One folder for all, so that each test also starts from whatever the last one's ending left.
const dataFolder = scratchFolder()
afterAll(() => removeFolder(dataFolder))

const PATIENTLY = { timeout: 60_000, interval: 100 }

async function start(port?: number): Promise<Product> {
  const product = await startProduct({ dataFolder, port })
  onTestFinished(() => product.stop())
  return product
}

const health = (product: Product): Promise<number> =>
  fetch(`${product.url}/api/health`).then(
    (response) => response.status,
    () => 0,
  )

/** Postgres keeps its state at this offset of its control file, where 1 means shut down. */
const closedCleanly = (): boolean => readFileSync(join(dataFolder, 'postgres/global/pg_control')).readUInt32LE(16) === 1

test('it is healthy once it prints its address, and runs as one group of four', async () => {
  const product = await start()
  expect(await health(product)).toBe(200)
  expect(processesIn(product.run.pid)).toHaveLength(4)
  expect(closedCleanly()).toBe(false)
})

test.each([
  ['SIGINT', 'group'],
  ['SIGTERM', 'group'],
  ['SIGTERM', 'launcher'],
] as const)('%s to the %s stops everything cleanly', async (signal, target) => {
  const { run } = await start()
  process.kill(target === 'group' ? -run.pid : run.pid, signal)
  expect(await run.ended).toMatchObject({ code: 0, stderr: '' })
  expect(processesIn(run.pid)).toEqual([])
  expect(closedCleanly()).toBe(true)
})

test('the database serves on until the others have stopped', async () => {
  const { run } = await start()
  const worker = pidOf(run.pid, 'worker')
  process.kill(worker, 'SIGSTOP')
  process.kill(-run.pid, 'SIGINT')
  await expect.poll(() => processesIn(run.pid).length, PATIENTLY).toBe(3)

  const client = new pg.Client(prepareAddress(dataFolder).url)
  await client.connect()
  expect((await client.query('SELECT 1 AS n')).rows).toEqual([{ n: 1 }])
  await client.end()
  process.kill(worker, 'SIGCONT')
  expect(await run.ended).toMatchObject({ code: 0, stderr: '' })
})

test('Ctrl-C during a first start leaves nothing running, and a folder that works', async () => {
  const fresh = scratchFolder()
  onTestFinished(() => removeFolder(fresh))
  const run = new Run(['start', '--port', String(await freePort()), '--data', fresh])
  await expect.poll(() => readdirSync(fresh), PATIENTLY).toContain('postgres.new')
  expect(await run.stop('SIGINT')).toEqual({ code: 0, stdout: '', stderr: '' })
  await (await startProduct({ dataFolder: fresh })).stop()
})

test.each(['group', 'launcher'])(
  'after a hard kill of the %s, it starts again at once on the same port',
  async (target) => {
    const killed = await start()
    process.kill(target === 'group' ? -killed.run.pid : killed.run.pid, 'SIGKILL')
    expect(await health(await start(killed.port))).toBe(200)
    expect(processesIn(killed.run.pid)).toEqual([])
  },
)

test.each(['web', 'worker', 'database'] as const)('a killed %s is restarted', async (role) => {
  const product = await start()
  const { run } = product
  const first = pidOf(run.pid, role)
  process.kill(first, 'SIGKILL')
  await expect.poll(() => pidOf(run.pid, role), PATIENTLY).not.toBe(first)
  await expect.poll(() => health(product), PATIENTLY).toBe(200)
  expect(run.outcome.stderr).toContain('ended unexpectedly (SIGKILL). Restarting it.')
})

test('a child that keeps dying stops the whole', async () => {
  const { run } = await start()
  let last = 0
  for (let deaths = 0; deaths < 4; deaths++) {
    await expect.poll(() => pidOf(run.pid, 'worker'), PATIENTLY).not.toBe(last)
    last = pidOf(run.pid, 'worker')
    process.kill(last, 'SIGKILL')
  }
  const { code, stderr } = await run.ended
  expect(code).toBe(1)
  expect(stderr.trim().split('\n').at(-1)).toMatch(/^The worker ended .* Ethogram has stopped\.$/)
  expect(closedCleanly()).toBe(true)
})
