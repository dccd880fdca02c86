import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { afterAll, beforeAll, expect, test } from 'vitest'
import { removeFolder, runCommand, scratchFolder, startProduct } from '@/test/product'
import { aside, contradicted, packOf, sealed, turnOf } from '@/test/runs'

const folder = scratchFolder()
afterAll(() => removeFolder(folder))

const read = (name) => readFileSync(join(folder, name), 'utf8')
const write = (name, text) => writeFileSync(join(folder, name), text)

/** The database is one that cannot be reached, and the server has stopped. */
const verify = (...args) =>
  runCommand(['verify', ...args], { cwd: folder, env: { DATABASE_URL: `postgresql:///none?host=${folder}` } })

beforeAll(async () => {
  const product = await startProduct()
  const call = async (path, init?) => {
    const response = await fetch(`${product.url}/api/v1/${path}`, init)
    if (!response.ok) throw new Error(await response.text())
    return response
  }
  const post = (run, events) =>
    call(`agents/ada/runs/${run}/events`, { method: 'POST', body: JSON.stringify({ events }) })
  const save = async (name, path) => write(name, await (await call(`agents/ada/${path}`)).text())
  try {
    await post('first', turnOf(1, { afterstate: { payload: { summary: 'Ask Mirabel.' } } }))
    await save('early.json', 'runs/first/checkpoint')
    await post('first', [...turnOf(2, contradicted), aside('score', 'SCORECARD_ISSUED', { outcome: 'failure' })])
    await save('first.jsonl', 'runs/first/pack')
    await post('second', [aside('report', 'SESSION_REPORTED', { focus: 'the release' }), ...turnOf(1)])
    await save('second.jsonl', 'runs/second/pack')
    await save('snapshot.json', 'snapshot')

    const { items } = await (await call('agents/ada/runs/first/events')).json()
    await call(`payloads/${items.find(({ id }) => id === '1-afterstate').payloadId}`, { method: 'DELETE' })
    await save('erased.jsonl', 'runs/first/pack')
  } finally {
    await product.stop()
  }
})

test('a pack is verified offline, with a word on what only a checkpoint can show', async () => {
  const { code, stdout } = await verify('first.jsonl')
  expect(code).toBe(0)
  expect(stdout).toMatch(/2, of which 2 live and 2 verified[\s\S]*failure, by its scorecard[\s\S]*complete rewrite/)
})

test('so is one that was saved on Windows', async () => {
  write('windows.jsonl', `\uFEFF${read('first.jsonl').replaceAll('\n', '\r\n')}\r\n`)
  expect(await verify('windows.jsonl')).toMatchObject({ code: 0 })
})

test('only a line feed ends a line, and a blank line may come only at the end', async () => {
  const lines = packOf(sealed([aside('report', 'SESSION_REPORTED', { focus: 'one\u2028two\u2029three' })]))
  write('separators.jsonl', lines.join('\n'))
  expect(await verify('separators.jsonl')).toMatchObject({ code: 0 })
  write('blank.jsonl', lines.toSpliced(1, 0, '').join('\n'))
  expect(await verify('blank.jsonl')).toMatchObject({ code: 1, stdout: expect.stringContaining('at line 2') })
})

test('a changed pack fails, and the first bad event is named', async () => {
  write('changed.jsonl', read('first.jsonl').replace('"verdict":"contradicted"', '"verdict":"supported"'))
  const { code, stdout } = await verify('changed.jsonl', '--json')
  expect([code, JSON.parse(stdout)]).toMatchObject([1, { whole: false, event: '2-verdict', line: 18 }])
})

test('a complete rewrite passes alone, and fails against a checkpoint', async () => {
  write('forged.jsonl', packOf(sealed([...turnOf(1), ...turnOf(2)])).join('\n'))
  expect(await verify('forged.jsonl')).toMatchObject({ code: 0 })
  expect(await verify('forged.jsonl', '--checkpoint', 'early.json')).toMatchObject({
    code: 1,
    stdout: expect.stringContaining('not the saved head'),
  })
})

test('after an erasure the pack says what went, and an earlier checkpoint still holds', async () => {
  expect(read('first.jsonl')).toContain('Mirabel')
  expect(read('erased.jsonl')).not.toContain('Mirabel')
  const { length, head } = JSON.parse(read('early.json'))
  const { code, stdout } = await verify('erased.jsonl', '--checkpoint', `${length}:${head}`)
  expect(code).toBe(0)
  expect(stdout).toMatch(/the content of 1-afterstate[\s\S]*does not cover the last 11 events/)
})

test('an agent’s snapshot follows from its packs, and an altered one does not', async () => {
  expect(await verify('first.jsonl', 'second.jsonl', '--snapshot', 'snapshot.json')).toMatchObject({ code: 0 })
  write('altered.json', read('snapshot.json').replace('the release', 'a holiday'))
  expect(await verify('first.jsonl', 'second.jsonl', '--snapshot', 'altered.json')).toMatchObject({ code: 1 })
})

test.each([
  [['missing.jsonl'], 'Cannot read missing.jsonl'],
  [['.'], 'Cannot read .'],
  [['snapshot.json'], 'fails at line 1'],
  [['first.jsonl', '--checkpoint', 'snapshot.json'], 'LENGTH:HEAD'],
])('%j fails closed', async (args, reason) => {
  const { code, stdout, stderr } = await verify(...args)
  expect([code, stdout + stderr]).toEqual([1, expect.stringContaining(reason)])
})
