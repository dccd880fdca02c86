import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import { prepareAddress } from '@/lib/db/embedded/address'
import { plantFault } from '@/test/planted-fault'
import { freePort, type Product, removeFolder, runCommand, scratchFolder, startProduct } from '@/test/product'
import { turnOf } from '@/test/runs'
import { ScriptedModel } from '@/test/scripted-model'
import { conversation, exchange, SORRY } from '@/test/talk'
import { queryOnce } from '@/test/throwaway-database'
import { pidOf } from './processes'
import { call, EVENTUALLY } from './store'

const MARKER = 'zebrafinch7731'
/** Words that would pass for a frame of the error that quotes them. */
const SAID = `${SORRY}\n    at ${MARKER} (/home/${MARKER}.js:1:2)\n`

/** Has each process throw, outside any handler, at a signal. The words are not in this address, which a frame shows. */
const THROWER = `data:text/javascript,${encodeURIComponent("process.on('SIGUSR2', () => { throw new Error(process.env.THROWN) })")}`

const dataFolder = scratchFolder()
afterAll(() => removeFolder(dataFolder))

const doctor = (...flags: string[]) => runCommand(['doctor', '--data', dataFolder, ...flags])

test('the doctor makes no store where there is none', async () => {
  expect(await doctor()).toMatchObject({ code: 0, stdout: expect.stringMatching(/no store in .*\n.*ethogram start/) })
  expect(existsSync(join(dataFolder, 'postgres'))).toBe(false)
})

describe('while it runs', () => {
  let product: Product
  let model: ScriptedModel
  const say = (id: string) =>
    call(product, 'POST', '/conversations', conversation(exchange(SAID), id, `agent-${MARKER}`))
  const failingSites = async () => (await call(product, 'GET', '/health')).instance.failures.map(({ site }) => site)

  beforeAll(async () => {
    model = await ScriptedModel.start(({ prompt }) => ({ status: 400, message: `Refused: ${prompt}` }))
    const env = {
      ETHOGRAM_LOG_LEVEL: 'debug',
      ETHOGRAM_MODEL_URL: model.url,
      ETHOGRAM_MODEL: 'any',
      THROWN: MARKER,
      NODE_OPTIONS: `--import=${THROWER}`,
    }
    product = await startProduct({ dataFolder, env })
  })
  afterAll(async () => {
    await product.stop()
    await model.close()
  })

  test('the doctor finds nothing amiss', async () => {
    const { code, stdout } = await doctor()
    expect(stdout).toContain('1 worker running')
    expect(stdout).not.toMatch(/PROBLEM/)
    expect(code).toBe(0)
  })

  test('failures that quote a conversation are counted and logged without it', async () => {
    const { url } = prepareAddress(dataFolder)
    let cure = await plantFault(url, 'Part', 'true', `RAISE '%', NEW.text`)
    await expect(queryOnce(url, `INSERT INTO "Part" (text) VALUES ('${MARKER}')`)).rejects.toThrow(MARKER)
    expect((await say('refused')).error.code).toBe('internal')
    await cure()

    cure = await plantFault(url, 'Note', 'true', `RAISE '%', (SELECT string_agg(text, E'\\n') FROM "Part")`)
    await say('stored')
    await (
      await fetch(`${product.url}/api/v1/agents/ada/chat`, { method: 'POST', body: JSON.stringify({ message: SAID }) })
    ).text()
    await expect.poll(failingSites, EVENTUALLY).toEqual(expect.arrayContaining(['request', 'job', 'model']))
    expect(model.requests.some(({ prompt }) => prompt.includes(MARKER))).toBe(true)
    await cure()

    const { stderr } = product.run.outcome
    const lines = stderr
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line))
    expect(lines).toContainEqual(expect.objectContaining({ level: 'error', site: 'job', task: 'tend-agent' }))
    expect(lines).toContainEqual(expect.objectContaining({ level: 'error', site: 'request' }))
    expect(stderr).not.toContain(MARKER)
  })

  test('refused recorder events are counted, and the doctor says so', async () => {
    const send = (body: string) => fetch(`${product.url}/api/v1/agents/ada/runs/first/events`, { method: 'POST', body })
    expect((await send(JSON.stringify({ events: turnOf(1) }))).ok).toBe(true)
    expect((await send(JSON.stringify({ events: turnOf(2).slice(1) }))).status).toBe(400)
    expect((await send('{"events":')).status).toBe(400)
    expect((await call(product, 'GET', '/health')).recorder.refused).toMatchObject([{ cause: 'unreadable', count: 2 }])
    expect(await doctor()).toMatchObject({
      code: 0,
      stdout: expect.stringMatching(/WARNING +Recorder events were refused/),
    })
  })

  test('metrics hold the figures, and no names', async () => {
    const response = await fetch(`${product.url}/metrics`)
    const text = await response.text()
    expect(response.headers.get('content-type')).toContain('text/plain; version=0.0.4')
    expect(text).toMatch(/^ethogram_workers 1$/m)
    expect(text).toMatch(/^ethogram_agents\{workspace="[\da-f-]+"\} 2$/m)
    expect(text).toMatch(/^ethogram_store_bytes \d{7,}$/m)
    expect(text).toMatch(/^ethogram_failures_total\{site="request",cause="[\w ]+"\} 1$/m)
    expect(text).toMatch(/^process_resident_memory_bytes \d+$/m)
    expect(text).not.toContain(MARKER)
  })

  test('an error that nothing catches is counted too, and its words are not printed', async () => {
    for (const role of ['web', 'worker'] as const) process.kill(pidOf(product.run.pid, role), 'SIGUSR2')
    await expect.poll(failingSites, EVENTUALLY).toEqual(expect.arrayContaining(['framework', 'uncaught', 'process']))
    await expect.poll(async () => (await call(product, 'GET', '/health')).instance.starts, EVENTUALLY).toBe(2)
    expect(product.run.outcome.stderr).not.toContain(MARKER)
  })

  test('the doctor fails on a parked job, and says what to do', async () => {
    await queryOnce(
      prepareAddress(dataFolder).url,
      `INSERT INTO "FailingJob" SELECT 'ask-for-proposals', id, "workspaceId", 5, 'TypeError', now() FROM "Agent" WHERE name = 'ada'`,
    )
    expect(await doctor()).toMatchObject({
      code: 1,
      stdout: expect.stringMatching(/PROBLEM .* ada is parked .*\n.*retry it/),
    })
  })
})

test('with no server the doctor still reads the store, and starts no worker', async () => {
  const { findings, health } = JSON.parse((await doctor('--json')).stdout)
  expect(findings.map(({ key }) => key)).toContain('not-running')
  expect(health.instance.lifetimes).toMatchObject([
    { kind: 'server', state: 'stopped' },
    { kind: 'server', state: 'lost' },
  ])
})

test('the doctor names a server that cannot be reached', async () => {
  const env = { DATABASE_URL: `postgresql://user:secret@localhost/none?host=${dataFolder}` }
  const { code, stdout } = await runCommand(['doctor'], { env })
  expect(code).toBe(1)
  expect(stdout).toMatch(/PROBLEM .*\n.*Cannot reach the database/)
  expect(stdout).not.toContain('secret')
})

test('a store with another identity is refused, until it is accepted by name', async () => {
  const memory = join(dataFolder, 'stores.json')
  const own = JSON.parse(readFileSync(memory, 'utf8')).embedded
  writeFileSync(memory, JSON.stringify({ embedded: crypto.randomUUID() }))
  const refused = await runCommand(['start', '--data', dataFolder, '--port', String(await freePort())])
  expect(refused).toMatchObject({ code: 1, stderr: expect.stringContaining(`--accept-store ${own}`) })

  await (await startProduct({ dataFolder, flags: ['--accept-store', own] })).stop()
  expect(JSON.parse(readFileSync(memory, 'utf8')).embedded).toBe(own)
})

test('a store that has vanished is not silently begun again', async () => {
  rmSync(join(dataFolder, 'postgres'), { recursive: true })
  expect(await doctor()).toMatchObject({ code: 1, stdout: expect.stringContaining('The database is gone') })
  const refused = await runCommand(['start', '--data', dataFolder, '--port', String(await freePort())])
  expect(refused).toMatchObject({ code: 1, stderr: expect.stringMatching(/holds no store.*--accept-store new/) })
})
