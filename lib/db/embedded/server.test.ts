import { chmodSync, cpSync, existsSync, mkdirSync, readdirSync, statSync } from 'node:fs'
import { join } from 'node:path'
import pg from 'pg'
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest'
import { Child } from '@/bin/child'
import { removeFolder, scratchFolder } from '@/test/product'
import { queryOnce } from '@/test/throwaway-database'
import { prepareAddress } from './address'

const root = scratchFolder()
const template = join(root, 'template')

beforeAll(async () => {
  mkdirSync(template)
  const child = new Child('database', [template])
  await child.ready
  await queryOnce(prepareAddress(template).url, 'CREATE TABLE item (n int)')
  await child.stop()
})
afterAll(() => removeFolder(root))

/** A copy of a stopped database, which opens much faster than a new one. */
function dataFolder(name: string): string {
  cpSync(template, join(root, name), { recursive: true })
  return join(root, name)
}

function launch(folder: string): Child {
  const child = new Child('database', [folder])
  onTestFinished(() => child.stop())
  return child
}

async function kill(child: Child): Promise<void> {
  if (child.pid) process.kill(child.pid, 'SIGKILL')
  await child.ended
}

test('of several processes that start together, exactly one gets the folder', async () => {
  const folder = dataFolder('contested')
  const outcomes = await Promise.all([1, 2, 3].map(() => launch(folder).ready.then(() => 'ready', String)))
  const refusal = expect.stringContaining(`Another Ethogram is using the data folder ${folder}.`)
  expect(outcomes.sort()).toEqual([refusal, refusal, 'ready'])
  expect(await queryOnce(prepareAddress(folder).url, 'SELECT n FROM item')).toEqual([])
})

test('after a hard kill it starts again, with what was committed and nothing else', async () => {
  const folder = dataFolder('killed')
  const { url } = prepareAddress(folder)
  const first = launch(folder)
  await first.ready
  const client = new pg.Client(url).on('error', () => {})
  await client.connect()
  await client.query('INSERT INTO item VALUES (1)')
  await client.query('BEGIN; INSERT INTO item VALUES (2)')
  await kill(first)

  await launch(folder).ready
  expect(await queryOnce(url, 'SELECT n FROM item')).toEqual([{ n: 1 }])
  expect(readdirSync(folder).filter((name) => name.startsWith('lock'))).toHaveLength(1)
})

test('it analyses tables by itself', async () => {
  const folder = dataFolder('kept')
  await launch(folder).ready
  const { url } = prepareAddress(folder)
  await queryOnce(url, 'INSERT INTO item SELECT generate_series(1, 1000)')
  const estimate = () => queryOnce(url, `SELECT reltuples FROM pg_class WHERE relname = 'item'`)
  await expect.poll(estimate, { timeout: 20_000, interval: 200 }).toEqual([{ reltuples: 1000 }])
})

test.each([
  ['odd characters', 'a é%41?#&+'],
  ['more bytes than a socket path may have', 'é'.repeat(100)],
])('a data folder with %s is served privately, and tidied', async (_, name) => {
  const folder = dataFolder(name)
  const child = launch(folder)
  await child.ready
  const address = prepareAddress(folder)
  expect(await queryOnce(address.url, 'SELECT n FROM item')).toEqual([])
  expect(statSync(address.socket).isSocket()).toBe(true)
  expect(statSync(address.folder).mode & 0o777).toBe(0o700)

  await child.stop()
  expect(existsSync(address.folder)).toBe(false)
  expect(readdirSync(folder).sort()).toEqual(['postgres', 'versions.json'])
})

test('a socket folder that others can enter is refused', () => {
  const folder = dataFolder('open')
  chmodSync(prepareAddress(folder).folder, 0o755)
  expect(() => prepareAddress(folder)).toThrow('must be a folder that only you can open')
})
