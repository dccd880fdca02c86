import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { gzipSync } from 'node:zlib'
import { afterAll, expect, test } from 'vitest'
import { removeFolder, runCommand, scratchFolder, startProduct } from '../product'
import { conversation, daysFrom, exchange, habit, PLAIN, SORRY } from '../talk'

const folder = scratchFolder()
const dataFolder = join(folder, 'data')
const ethogram = (...args) => runCommand([...args, '--data', dataFolder])
afterAll(() => removeFolder(folder))

function fileOf(name, content) {
  writeFileSync(join(folder, name), content)
  return join(folder, name)
}

const lines = (conversations) => conversations.map((each) => `${JSON.stringify(each)}\n`).join('')

test('with no server running, import observes and consolidates, and report prints what was found', async () => {
  const steering = `I'm sorry, that was \u001b[2Jmy mistake. ${PLAIN}`
  const file = fileOf('history.gz', gzipSync(`${lines(habit(steering, daysFrom('2025-05-01', 3)))}{"torn`))
  const imported = await ethogram('import', file, '--agent', 'eve')
  expect(imported.code).toBe(0)
  expect(imported.stdout).toContain(
    'history.gz: 3 conversations of eve; 6 messages added, 1 line skipped.\n  line 4: Not valid JSON',
  )

  const { stdout } = await ethogram('report')
  expect(stdout).toMatch(/Established.*\n.*: 100% \(3 of 3 replies with text\)\n.*I'm sorry, that was/)
  expect(stdout).not.toContain('\u001b')
  const { agents } = JSON.parse((await ethogram('report', '--agent', 'eve', '--json')).stdout)
  expect(agents).toMatchObject([{ name: 'eve', entries: [{ pattern: 'apologizes', state: 'established' }] }])
})

test.each([
  [['import', join(folder, 'missing.jsonl')], 'Cannot read'],
  [['import', fileOf('empty.jsonl', '')], 'empty.jsonl: The file is empty.'],
  [['report', '--agent', 'nobody'], 'There is no agent named "nobody".'],
])('%j fails with its reason', async (args, reason) => {
  expect(await ethogram(...args)).toMatchObject({ code: 1, stdout: '', stderr: expect.stringContaining(reason) })
})

test('import joins a running server, whose worker carries on after a hard kill', async () => {
  const first = await startProduct({ dataFolder })
  try {
    const imported = await ethogram('import', fileOf('more.jsonl', lines(habit(SORRY, ['2025-05-04']))))
    expect(imported.stdout).toContain('2 messages added')
    const body = JSON.stringify(conversation(exchange(SORRY), 'c', 'bo'))
    expect((await fetch(`${first.url}/api/v1/conversations`, { method: 'POST', body })).ok).toBe(true)
  } finally {
    await first.run.stop('SIGKILL')
  }

  const second = await startProduct({ dataFolder })
  try {
    const notes = async () =>
      (await (await fetch(`${second.url}/api/v1/agents/bo/notes?pattern=apologizes`)).json()).items
    await expect.poll(notes, { timeout: 20_000 }).toMatchObject([{ hits: 1 }])
  } finally {
    await second.stop()
  }
})
