import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import {
  freePort,
  type Outcome,
  type Product,
  removeFolder,
  runCommand,
  scratchFolder,
  startProduct,
} from '@/test/product'

const folder = scratchFolder()
afterAll(() => removeFolder(folder))

/** Later flags win, so a test overrides only the one that it is about. */
async function start(flags: string[], env?: Record<string, string>): Promise<Outcome> {
  return runCommand(['start', '--port', String(await freePort()), '--data', folder, ...flags], { env })
}

function expectOneLine(outcome: Outcome, advice: string): void {
  expect(outcome).toMatchObject({ code: 1, stdout: '' })
  expect(outcome.stderr.trimEnd().split('\n')).toEqual([expect.stringContaining(advice)])
}

test.each([
  ['--port', 'abc', 'from 1 to 65535'],
  ['--port', '0', 'from 1 to 65535'],
  ['--port', '65536', 'from 1 to 65535'],
  ['--host', '127.0.0.1.invalid', 'Give an IP address'],
  ['--public-url', 'https://ethogram.invalid/path', 'with no path'],
  ['--proxies', 'many', 'from 0 to 9'],
  ['--data', '', 'Give the path of a folder'],
])('%s "%s" is refused', async (flag, value, advice) => {
  expectOneLine(await start([flag, value]), advice)
})

test('a data folder that is a file', async () => {
  writeFileSync(join(folder, 'file'), '')
  expectOneLine(await start(['--data', join(folder, 'file')]), 'Choose another folder with --data')
})

test.each([
  ['postgresql://ada:hunter2@127.0.0.1:PORT/db', 'the connection was refused'],
  ['postgresql://ada:hunter2@127.0.0.1:PORT:1/db', 'not a valid URL'],
  ['mysql://ada:hunter2@127.0.0.1:PORT/db', 'does not begin with postgresql://'],
])('DATABASE_URL=%s is refused without its password', async (url, advice) => {
  const outcome = await start([], { DATABASE_URL: url.replace('PORT', String(await freePort())) })
  expectOneLine(outcome, advice)
  expect(outcome.stderr).not.toContain('hunter2')
})

test('a worker without DATABASE_URL', async () => {
  expectOneLine(await runCommand(['worker'], { env: { ETHOGRAM_DATA: folder } }), 'Set DATABASE_URL')
})

test('an old Node', async () => {
  const pretend = `data:text/javascript,Object.defineProperty(process.versions, 'node', { value: '20.18.3' })`
  const command = [process.execPath, '--import', pretend, 'bin/ethogram.js']
  expectOneLine(await runCommand(['--version'], { command }), 'needs Node 20.19+')
})

describe('beside a running Ethogram', () => {
  let product: Product
  beforeAll(async () => {
    product = await startProduct()
    return () => product.stop()
  })

  test('its port', async () => {
    expectOneLine(await start(['--port', String(product.port)]), 'choose another with --port')
  })

  test('its data folder, named by ETHOGRAM_DATA', async () => {
    const env = { ETHOGRAM_DATA: product.dataFolder }
    const outcome = await runCommand(['start', '--port', String(await freePort())], { env })
    expectOneLine(outcome, `Another Ethogram is using the data folder ${product.dataFolder}`)
    expect((await fetch(`${product.url}/api/health`)).status).toBe(200)
  })
})
