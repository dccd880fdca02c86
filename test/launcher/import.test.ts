import { mkdirSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { afterAll, expect, test } from 'vitest'
import { CodingLog } from '../coding-log'
import { Run, removeFolder, runCommand, scratchFolder, startProduct } from '../product'
import { habit, PLAIN, SORRY } from '../talk'

const folder = scratchFolder()
const dataFolder = join(folder, 'data')
const ethogram = (...args) => runCommand([...args, '--data', dataFolder])
afterAll(() => removeFolder(folder))

function fileOf(name, content) {
  mkdirSync(dirname(join(folder, name)), { recursive: true })
  writeFileSync(join(folder, name), content)
  return join(folder, name)
}

const lines = (conversations) => conversations.map((each) => `${JSON.stringify(each)}\n`).join('')

test('a folder and a file are one import, with media left out', async () => {
  for (const name of ['one', 'two']) new CodingLog(join(folder, 'logs', name, 'log.jsonl'), name).exchange(SORRY)
  fileOf('logs/one/screenshot.png', 'not a picture')
  const chats = fileOf('chats.jsonl', lines(habit(PLAIN, ['2025-05-01'])))
  const { code, stdout } = await ethogram('import', join(folder, 'logs'), chats)
  expect(stdout).toMatch(/^logs and 1 other: 3 conversations of ada, claude-code; 6 messages added\.\n/)
  expect(stdout).toContain('Claude Code log (2 files)')
  expect(code).toBe(0)
})

test('an ambiguous table is refused with the flags that settle it', async () => {
  const table = fileOf('chat.csv', `time,role,text\n03/04/2025 10:00,user,When?\n03/04/2025 10:01,assistant,${PLAIN}\n`)
  const asked = await ethogram('import', table)
  expect(asked).toMatchObject({ code: 1, stdout: '' })
  const [, flag, answer] = /(--answer) (\S+)/.exec(asked.stderr)
  expect(await ethogram('import', table, flag, answer)).toMatchObject({
    code: 0,
    stdout: expect.stringContaining('2 messages added'),
  })
})

test('Ctrl-C cancels an import, and one that is killed is finished by the next start', async () => {
  const file = fileOf('many.jsonl', lines(habit(PLAIN, Array(800).fill('2025-05-01'), 'many')))
  async function interrupted(signal) {
    const run = new Run(['import', file, '--data', dataFolder])
    await expect.poll(() => run.outcome.stderr, { timeout: 60_000, interval: 10 }).toContain('reading')
    return run.stop(signal)
  }
  expect(await interrupted('SIGINT')).toMatchObject({ code: 1, stderr: expect.stringContaining('Cancelled') })
  await interrupted('SIGKILL')

  const product = await startProduct({ dataFolder })
  try {
    const latest = async () => (await (await fetch(`${product.url}/api/v1/imports?limit=2`)).json()).items
    await expect.poll(latest, { timeout: 100_000, interval: 500 }).toMatchObject([
      { status: 'done', conversations: 800, added: 800, messages: 1600 },
      { status: 'cancelled', messages: 0 },
    ])
  } finally {
    await product.stop()
  }
})
