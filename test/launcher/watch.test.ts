import { join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { CodingLog } from '../coding-log'
import { madeUpToken } from '../credentials'
import { homeAt, Run, removeFolder, runCommand, scratchFolder, startProduct } from '../product'
import { daysFrom, PLAIN, SORRY } from '../talk'

const SOON = { timeout: 60_000 }

function setUp() {
  const home = scratchFolder()
  onTestFinished(() => removeFolder(home))
  const dataFolder = join(home, 'data')
  const env = homeAt(home)
  const log = new CodingLog(join(home, '.claude', 'projects', 'shop', 'session.jsonl'), 'session')

  function watch(...args) {
    const run = new Run(['watch', ...args, '--data', dataFolder], { env })
    onTestFinished(() => run.stop())
    return run
  }
  async function serve() {
    const product = await startProduct({ dataFolder, env })
    onTestFinished(() => product.stop())
    const get = async (path) => (await fetch(`${product.url}/api/v1${path}`)).json()
    return { ...product, get }
  }
  const ethogram = (...args) => runCommand([...args, '--data', dataFolder], { env })
  return { home, log, watch, serve, ethogram }
}

test('with no folder named and nobody to ask, watch offers what exists and reads none of it', async () => {
  const { home, log, ethogram } = setUp()
  log.exchange(SORRY)
  const { code, stderr } = await ethogram('watch')
  expect(code).toBe(1)
  expect(stderr).toMatch(/Claude Code keeps its logs in .*projects\nNothing was read/)
  expect(stderr).not.toContain('Codex')
  expect((await ethogram('watch', join(home, 'missing'))).stderr).toContain('is not a folder')
  expect((await runCommand(['watch', '--yes', '--data', join(home, 'data')])).stderr).toContain('Found no Claude Code')
})

test('watch works alone, gives way to a server that starts, and carries on when that stops', async () => {
  const { log, watch, serve, ethogram } = setUp()
  for (const day of daysFrom('2025-05-01', 3)) log.exchange(`${SORRY} ${madeUpToken()}`, `${day}T12:00:00Z`)
  const watching = watch('--yes')
  await watching.printed('Press Ctrl-C')
  expect(watching.outcome.stdout).toContain('1 conversation of claude-code; 6 messages added, 3 secrets masked.')

  const server = await serve()
  log.exchange(PLAIN)
  const conversations = async () => (await server.get('/agents/claude-code/conversations')).items
  await expect.poll(conversations, SOON).toMatchObject([{ turnCount: 8 }])
  // That one may have been written before the command was back, and so have counted as history.
  log.exchange(SORRY)
  const liveCycles = async () =>
    (await server.get('/agents/claude-code/cycles')).items.filter(({ replayed }) => !replayed)
  await expect.poll(liveCycles, SOON).not.toEqual([])

  await server.stop()
  log.write(log.line('user', 'Is anyone still there?'))
  await watching.printed('1 new message.')
  expect((await watching.stop('SIGINT')).code).toBe(0)
  expect((await ethogram('report')).stdout).toMatch(/Established.*\n.*Apologises/)
})

test('a remembered folder is followed by the server, also after a hard kill, until it is forgotten', async () => {
  const { home, log, watch, serve, ethogram } = setUp()
  log.exchange(PLAIN)
  const watching = watch(join(home, '.claude'), '--remember', '--agent', 'eve')
  await watching.printed('Press Ctrl-C')
  await watching.stop('SIGKILL')

  log.exchange(SORRY)
  const server = await serve()
  await expect
    .poll(async () => (await server.get('/agents/eve/conversations')).items, SOON)
    .toMatchObject([{ turnCount: 4 }])
  expect((await server.get('/watched-folders')).items).toMatchObject([{ remembered: true, messages: 4 }])

  expect((await ethogram('watch', '--forget')).stdout).toContain('The server no longer watches')
  expect((await server.get('/watched-folders')).items).toEqual([])
})
