// These install from the npm registry and build, so they take minutes. They test the committed HEAD.
import { appendFileSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest'
import { z } from 'zod'
import {
  NPM_START,
  type Product,
  type RunOptions,
  removeFolder,
  runCommand,
  scratchFolder,
  startProduct,
} from '@/test/product'

const LARGEST_PACKAGE_BYTES = 15_000_000

const Packed = z.tuple([
  z.object({ filename: z.string(), size: z.number(), files: z.array(z.object({ path: z.string() })) }),
])

const root = scratchFolder()
const clone = join(root, 'a clone')
afterAll(() => removeFolder(root))

async function succeed(command: string[], cwd: string): Promise<{ stdout: string; stderr: string }> {
  const outcome = await runCommand([], { command, cwd })
  expect(outcome.code, outcome.stderr).toBe(0)
  return outcome
}

/** Starts it, and uses the pages, their assets, the database and the worker. */
async function expectWorking(options: RunOptions): Promise<Product> {
  const product = await startProduct(options)
  onTestFinished(() => product.stop())
  const get = (path: string): Promise<Response> => fetch(new URL(path, product.url))

  const assets = (await (await get('/')).text()).match(/\/_next\/static\/[^"\\]+/g) ?? []
  expect(assets).not.toEqual([])
  for (const asset of new Set(assets)) expect((await get(asset)).status, asset).toBe(200)

  const messages = [
    { role: 'user', content: 'You gave me the wrong time for the ferry this morning.' },
    { role: 'assistant', content: 'I apologize for my mistake. The ferry leaves at nine.' },
  ]
  const upload = await fetch(`${product.url}/api/v1/imports?filename=one.jsonl&agent=ada`, {
    method: 'POST',
    body: JSON.stringify({ messages }),
  })
  const { id } = z.object({ id: z.string() }).parse(await upload.json())
  await expect
    .poll(async () => (await get(`/api/v1/imports/${id}`)).json(), { timeout: 60_000 })
    .toMatchObject({ status: 'done', conversations: 1 })
  return product
}

async function install(name: string, source: string): Promise<RunOptions> {
  const cwd = join(root, name)
  mkdirSync(cwd)
  writeFileSync(join(cwd, 'package.json'), '{}')
  await succeed(['npm', 'install', '--no-audit', '--no-fund', source], cwd)
  const { packages } = JSON.parse(readFileSync(join(cwd, 'package-lock.json'), 'utf8'))
  expect(Object.keys(packages)).toEqual(['', 'node_modules/@electric-sql/pglite', 'node_modules/ethogram'])
  const script = `const { Ethogram, Recorder } = await import('ethogram/client')
    const recorder = new Recorder({ agent: 'ada', enabled: false, onAction: ({ digest }) => console.log(digest.length) })
    console.log(recorder.action('name', () => typeof Ethogram, { expect: 'A name' })())`
  expect((await succeed([process.execPath, '--input-type=module', '--eval', script], cwd)).stdout).toBe(
    '64\nfunction\n',
  )
  expect(readFileSync(join(cwd, 'node_modules/ethogram/dist/client/index.d.ts'), 'utf8')).toContain('Edition')
  return { cwd, command: [join(cwd, 'node_modules/.bin/ethogram')] }
}

beforeAll(async () => {
  await succeed(['git', 'clone', '--quiet', '.', clone], process.cwd())
  writeFileSync(join(clone, '.env'), 'SECRET=1\n')
})

test('`npm start` sets up a bare clone and passes on its flags, and only what is stale is built again', async () => {
  const product = await expectWorking({ cwd: clone, command: NPM_START })
  expect(product.run.outcome.stderr).toMatch(/Installing dependencies.*Building the web app/s)
  // Only npm is signalled, as a service manager might do it. `ended` waits for every process.
  process.kill(product.run.pid, 'SIGTERM')
  await product.run.ended
  expect((await succeed(['git', 'status', '--porcelain'], clone)).stdout).toBe('')

  const help = [process.execPath, 'bin/ethogram.js', 'start', '--help']
  expect((await succeed(help, clone)).stderr).toBe('')
  appendFileSync(join(clone, 'bin/cli.ts'), '\n')
  expect((await succeed(help, clone)).stderr).toBe('Building the commands and the worker...\n')
})

test('a packed tarball is small, holds no secret, and runs without the checkout', async () => {
  const { stdout } = await succeed(['npm', 'pack', '--json', '--pack-destination', root], clone)
  const [{ filename, size, files }] = Packed.parse(JSON.parse(stdout))
  expect(size).toBeLessThan(LARGEST_PACKAGE_BYTES)
  expect(files.filter(({ path }) => /(^|\/)\.env|\.node$/.test(path))).toEqual([])

  removeFolder(clone)
  await expectWorking(await install('from-tarball', join(root, filename)))
})

test('a git URL installs and runs', async () => {
  await expectWorking(await install('from-git', `git+${pathToFileURL(process.cwd())}`))
})
