// The built library, the example and `ethogram ship`, in processes of their own, against the running product.
import { appendFileSync, readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest'
import { recorderSnippet } from '@/components/connect/snippets'
import captured from '@/lib/sample/captured-runs.json'
import { startWithOwner } from '../accounts'
import { captureRuns, runExample } from '../example-runs'
import { freePort, type Product, removeFolder, runCommand, scratchFolder, startProduct } from '../product'
import { agentRoute, call } from './store'

const DOCUMENTED_URL = 'http://127.0.0.1:4747'

const root = scratchFolder()
let product: Product
beforeAll(async () => {
  product = await startProduct()
})
afterAll(async () => {
  await product.stop()
  removeFolder(root)
})

const runScript = (script: string, folder = 'unused') =>
  runCommand([], {
    command: [process.execPath, '--input-type=module', '--eval', script],
    env: { ETHOGRAM_RECORDER_FOLDER: join(root, folder) },
  })

const recording = (options: object, body: string) => `import { Recorder } from 'ethogram/client'
  const recorder = new Recorder(${JSON.stringify({ url: product.url, agent: 'ada', ...options })})
  const wrap = (act) => recorder.action('act', act, { expect: 'It works', check: () => true })
  ${body}`

const waitingIn = (folder: string) => readdirSync(join(root, folder)).filter((name) => name.endsWith('.jsonl'))
const turnsOf = async (run: string) => (await call(product, 'GET', `/agents/ada/runs/${run}`)).turns

test('14.2 one canonical export', async () => {
  const { stdout, stderr } = await runScript(`import { createRequire } from 'node:module'
    import { Recorder } from 'ethogram/client'
    const require = createRequire(import.meta.url)
    const ways = [require('ethogram/client'), await import('ethogram/client'), await import('./dist/client/index.js')]
    const aliases = ['ethogram', 'ethogram/recorder', 'ethogram/client/index.js', 'ethogram/dist/client/index.js']
    console.log(JSON.stringify({
      same: ways.map((way) => way.Recorder === Recorder),
      names: Object.keys(ways[1]),
      aliases: await Promise.all(aliases.map((name) => import(name).catch(({ code }) => code))),
    }))`)
  expect(JSON.parse(stdout), stderr).toEqual({
    same: [true, true, true],
    names: ['Ethogram', 'Recorder', 'Refusal', 'handoffNode'],
    aliases: Array(4).fill('ERR_PACKAGE_PATH_NOT_EXPORTED'),
  })
})

test('14.5.5 no second recorder is shipped for an import to resolve to', () => {
  const code = readdirSync('dist/client', { recursive: true }).filter((name) => /\.[cm]?js$/.test(name))
  expect(code).toEqual(['index.js'])
  expect(Object.keys(JSON.parse(readFileSync('package.json', 'utf8')).exports)).toEqual(['./client', './package.json'])
})

test('without Node’s modules, the library loads, conversations are sent and actions still run', async () => {
  const source = readFileSync('dist/client/index.js', 'utf8')
  expect(source).not.toMatch(/^import\b|\b(import|require)\(/m)
  const { stdout, stderr } = await runScript(`delete process.getBuiltinModule
    const { Ethogram, Recorder } = await import('ethogram/client')
    const options = { url: '${product.url}', agent: 'edge' }
    const ethogram = new Ethogram(options)
    ethogram.record('c', [{ role: 'user', content: 'Hello' }])
    const recorder = new Recorder(options)
    console.log(await ethogram.flush(60000), recorder.turn(() => recorder.action('act', () => 7, { expect: '7' })()))`)
  expect(stdout).toBe('true 7\n')
  expect(stderr).toContain('The recorder needs the file system')
})

test('a rejection that the host does not handle is still its own', async () => {
  const script = recording({ enabled: false }, `wrap(async () => { throw new Error('nobody awaits this') })()`)
  expect(await runScript(script)).toMatchObject({ code: 1, stderr: expect.stringContaining('nobody awaits this') })
})

test('the snippet records a verified turn, and the Connect page counts its run', async () => {
  const agent = `-it's "$(ada)"`
  expect(await runScript(recorderSnippet({ url: product.url, agent }), 'snippet')).toMatchObject({
    code: 0,
    stderr: '',
  })
  const { items } = await call(product, 'GET', `${agentRoute(agent)}/runs`)
  expect(items).toMatchObject([{ outcome: 'success', counts: { turns: 1, verified: 1, states: { supported: 1 } } }])
  const { traffic } = await call(product, 'GET', '/connect')
  expect(traffic).toContainEqual(expect.objectContaining({ way: 'recorder', count: 1, lastAgent: agent }))
})

test('the examples in docs/recording.md record what the page says', async () => {
  for (const [, code] of readFileSync('docs/recording.md', 'utf8').matchAll(/```js\n(.*?)```/gs)) {
    expect(code).toContain(DOCUMENTED_URL)
    const script = code.replace(DOCUMENTED_URL, product.url).replace('flush()', 'flush(120000)')
    expect(await runScript(script, 'docs')).toMatchObject({ code: 0, stderr: '' })
  }
  const runs = ['lamps', 'tidying', 'graph'].map((run) => call(product, 'GET', `/agents/ada/runs/${run}`))
  expect(await Promise.all(runs)).toMatchObject([
    { outcome: 'failure', turns: [{ state: 'supported' }, { state: 'contradicted' }] },
    { turns: [{ state: 'supported', changes: [{ producer: 'guard', from: 'delete', to: 'archive' }] }] },
    { outcome: 'open', turns: [{ state: 'supported' }], asides: [{ payload: { summary: '1 booked', to: 'purser' } }] },
  ])
})

test('processes that record one run at once, and take each other’s files, lose nothing', async () => {
  const body = `for (let count = 0; count < 40; count += 1) await wrap(() => new Promise((done) => setTimeout(done, 5)))()
    await recorder.flush(120000)`
  const script = recording({ run: 'shared', batchMs: 1 }, body)
  const outcomes = await Promise.all([1, 2, 3].map(() => runScript(script, 'shared')))
  expect(outcomes).toMatchObject(Array(3).fill({ code: 0, stderr: '' }))
  const expected = Array.from({ length: 120 }, (_, index) => ({ turn: index + 1, verified: true, closed: true }))
  expect(await turnsOf('shared')).toMatchObject(expected)
  expect(waitingIn('shared')).toEqual([])
})

test('14.5.8 a record outlasts an outage and a crash in mid-line, and `ethogram ship` sends it', async () => {
  const url = `http://127.0.0.1:${await freePort()}`
  const body = `wrap(() => 1)()
    await recorder.flush(100)
    wrap(() => process.kill(process.pid, 'SIGKILL'))()`
  await runScript(recording({ url, run: 'crashed' }, body), 'crashed')
  appendFileSync(join(root, 'crashed', waitingIn('crashed').sort().at(-1)), '{"id":"torn')
  const ship = (...flags) => runCommand(['ship', '--folder', join(root, 'crashed'), ...flags])

  expect(await ship('--url', url)).toMatchObject({ code: 1, stderr: expect.stringContaining('"crashed" was not sent') })
  expect((await ship('--url', product.url)).stdout).toContain(`Events for ${url} were left`)
  expect(await ship('--url', product.url, '--all')).toMatchObject({
    code: 0,
    stdout: expect.stringContaining('Sent 11'),
  })
  expect(await turnsOf('crashed')).toMatchObject([
    { verified: true, state: 'supported' },
    { expected: 'It works', live: false, closed: false, state: 'not_observed' },
  ])
  expect(waitingIn('crashed')).toEqual([])
})

test('with accounts, events wait for a token that may record them', async () => {
  const shared = await startWithOwner()
  onTestFinished(() => shared.stop())
  const [own, other] = [await shared.owner.addToken('agent', 'ada'), await shared.owner.addToken('agent', 'bo')]
  const record = (token: string | undefined, waitMs: number) => {
    const body = `wrap(() => 1)()
      const warned = new Promise((done) => { console.warn = done })
      console.log(await recorder.flush(${waitMs}) ? (await recorder.snapshot(60000)).agent : await warned)`
    return runScript(recording({ url: shared.url, run: 'guarded', token }, body), 'guarded')
  }
  for (const token of [undefined, other.token]) expect((await record(token, 1000)).stdout).toContain('Events wait in')
  const onDisk = waitingIn('guarded').map((name) => readFileSync(join(root, 'guarded', name), 'utf8'))
  expect(onDisk).toHaveLength(2)
  expect(onDisk.join()).not.toContain(other.token)

  const flags = ['ship', '--folder', join(root, 'guarded'), '--url', shared.url]
  expect((await runCommand(flags, { env: { ETHOGRAM_TOKEN: own.token } })).stdout).toContain('Sent 16')
  expect((await record(own.token, 120_000)).stdout).toBe('ada\n')
  const { turns } = await shared.owner.call('GET', '/agents/ada/runs/guarded')
  expect(turns).toMatchObject([1, 2, 3].map((turn) => ({ turn, verified: true })))
})

test('the example acts alike with the recorder on and off, and its record says who overruled whom', async () => {
  const on = await runExample('--url', product.url, '--folder', join(root, 'example'), '--run', 'one')
  const off = await runExample('--off')
  expect(off).toMatch(/^([0-9a-f]{12} {2}\w+\n){7}success/)
  expect(on.slice(0, off.length)).toBe(off)

  const { outcome, turns } = await call(product, 'GET', '/agents/releaser/runs/one')
  expect(outcome).toBe('success')
  expect(turns.map(({ actionDigest }) => actionDigest.slice(0, 12))).toEqual(off.match(/^[0-9a-f]{12}/gm))
  expect(turns.flatMap(({ changes }) => changes)).toMatchObject([
    { producer: 'guard', from: 'deploy', to: 'back_up' },
    { producer: 'guard', from: 'deploy', to: 'migrate' },
  ])
})

test('the sample’s runs are what the example does; if not, run `npm run example:capture`', async () => {
  const untimed = (capture) => JSON.parse(JSON.stringify(capture, (key, value) => (key === 'afterMs' ? 0 : value)))
  expect(untimed(await captureRuns())).toEqual(untimed(captured))
})
