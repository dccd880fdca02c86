import { execFile } from 'node:child_process'
import { once } from 'node:events'
import { connect as connectSocket } from 'node:net'
import { promisify } from 'node:util'
import { PGlite } from '@electric-sql/pglite'
import pg from 'pg'
import { afterAll, afterEach, beforeAll, beforeEach, expect, onTestFinished, test, vi } from 'vitest'
import { removeFolder, scratchFolder } from '@/test/product'
import { addressIn } from './address'
import { Pooler } from './pooler'
import { cString, encode, query } from './wire'

const IDLE_TRANSACTION_MS = 3000
const folder = scratchFolder()
const address = addressIn(folder)
const onFatal = vi.fn()
let postgres: PGlite
let pooler: Pooler
let observer: pg.Client

async function connect(): Promise<pg.Client> {
  const client = new pg.Client(address.url).on('error', () => {})
  await client.connect()
  onTestFinished(() => client.end())
  return client
}

const rowsOf = async (sql: string) => (await observer.query(sql)).rows

beforeAll(async () => {
  postgres = await PGlite.create()
  pooler = new Pooler(postgres, { idleTransactionMs: IDLE_TRANSACTION_MS, onFatal })
  await pooler.listen(address.socket)
})

beforeEach(async () => {
  observer = await connect()
  await observer.query('DROP TABLE IF EXISTS item; CREATE TABLE item (n int PRIMARY KEY, text text)')
})

afterEach(() => expect(onFatal).not.toHaveBeenCalled())

afterAll(async () => {
  await pooler.close(0)
  await postgres.close()
  removeFolder(folder)
})

test('competing processes get their own answers and lose no update', async () => {
  await observer.query('INSERT INTO item VALUES (0)')
  const competitor = ['--import', 'tsx', 'test/competitor.ts', address.url]
  await Promise.all([1, 2, 3].map(() => promisify(execFile)(process.execPath, competitor)))
  expect(await rowsOf('SELECT n FROM item')).toEqual([{ n: 3 * 200 }])
})

test('clients are served in order of arrival, and a busy one goes to the back', async () => {
  const [holder, busy, patient] = [await connect(), await connect(), await connect()]
  await holder.query('BEGIN')
  const finished: string[] = []
  const busyWork = (async () => {
    for (let i = 0; i < 3; i++) await busy.query('SELECT 1').then(() => finished.push('busy'))
  })()
  await holder.query('SELECT 1')
  const patientWork = patient.query('SELECT 1').then(() => finished.push('patient'))
  await holder.query('SELECT 1')
  expect(finished).toEqual([])
  await holder.query('COMMIT')
  await Promise.all([busyWork, patientWork])
  expect(finished).toEqual(['busy', 'patient', 'busy', 'busy'])
})

test('a client that has sent half a message delays nobody', async () => {
  const slow = await connect()
  slow.connection.stream.write(query('SELECT 1').subarray(0, 8))
  expect(await rowsOf('SELECT 2 AS n')).toEqual([{ n: 2 }])
  slow.connection.stream.destroy()
})

test('a parameter and an answer of 20 MB arrive whole', async () => {
  const rows = Array.from({ length: 20_000 }, (_, n) => ({ n, text: `${n}é`.padEnd(1000, 'x') }))
  await observer.query('INSERT INTO item SELECT * FROM json_populate_recordset(null::item, $1)', [JSON.stringify(rows)])
  expect(JSON.stringify(await rowsOf('SELECT * FROM item ORDER BY n')) === JSON.stringify(rows)).toBe(true)
})

test.each([
  ['an open transaction', ['BEGIN', 'INSERT INTO item VALUES (1)']],
  ['a failed transaction', ['BEGIN', 'INSERT INTO item VALUES (1)', 'SELECT 1 / 0']],
])('a client that dies in %s is rolled back', async (_, statements) => {
  const dying = await connect()
  for (const sql of statements) await dying.query(sql).catch(() => {})
  dying.connection.stream.destroy()
  expect(await rowsOf('SELECT n FROM item')).toEqual([])
})

test.each(['INSERT INTO item VALUES (1)', 'not even SQL'])('a client that dies before Sync: %s', async (sql) => {
  const dying = await connect()
  const { stream } = dying.connection
  stream.removeAllListeners('data')
  const parse = encode('P', cString(''), cString(sql), Buffer.alloc(2))
  stream.write(Buffer.concat([parse, encode('B', Buffer.alloc(8)), encode('E', Buffer.alloc(5)), encode('H')]))
  await once(stream, 'data')
  stream.destroy()
  expect(await rowsOf('SELECT n FROM item')).toEqual([])
})

test('an idle transaction is ended, and the others go on', async () => {
  const idle = await connect()
  await idle.query('BEGIN; INSERT INTO item VALUES (1)')
  const dismissed = once(idle, 'error')
  expect(await rowsOf('SELECT n FROM item')).toEqual([])
  expect(await dismissed).toMatchObject([{ code: '25P03' }])
})

test('a notification goes to those who listen, on commit, and not to its sender', async () => {
  const clients = { sender: await connect(), listener: await connect(), leaver: await connect() }
  const heard: string[] = []
  for (const [name, client] of Object.entries(clients)) {
    client.on('notification', ({ channel, payload }) => heard.push(`${name} ${channel} ${payload}`))
  }
  await clients.listener.query('LISTEN "jobs:Insert"; listen Plain')
  await clients.leaver.query('LISTEN "jobs:Insert"')
  await clients.leaver.query('UNLISTEN *')
  await clients.sender.query(`BEGIN; NOTIFY plain, 'undone'; ROLLBACK`)
  await clients.sender.query('SELECT pg_notify($1, $2), pg_notify($3, $2)', ['jobs:Insert', 'hello', 'plain'])
  for (const client of Object.values(clients)) await client.query('SELECT 1')
  expect(heard).toEqual(['listener jobs:Insert hello', 'listener plain hello'])
})

test('prepared statements belong to one client, and go with it', async () => {
  const [one, two] = [await connect(), await connect()]
  const ask = async (client: pg.Client, n: number) => (await client.query({ name: 'same', text: `SELECT ${n} n` })).rows
  expect([await ask(one, 1), await ask(two, 2), await ask(one, 1)]).toEqual([[{ n: 1 }], [{ n: 2 }], [{ n: 1 }]])
  expect(await rowsOf('SELECT name FROM pg_prepared_statements')).toHaveLength(2)
  await one.end()
  await expect.poll(() => rowsOf('SELECT statement FROM pg_prepared_statements')).toEqual([{ statement: 'SELECT 2 n' }])
})

test("one client's SET does not reach another", async () => {
  await (await connect()).query(`SET timezone = 'Asia/Tokyo'`)
  expect(await rowsOf('SHOW timezone')).not.toEqual([{ TimeZone: 'Asia/Tokyo' }])
})

test('COPY from the client and a stray protocol are refused without harm', async () => {
  await expect((await connect()).query('COPY item FROM STDIN')).rejects.toMatchObject({ code: '0A000' })
  const stray = connectSocket(address.socket).resume()
  stray.write(Buffer.alloc(16))
  await once(stray, 'close')
  expect(await rowsOf('SELECT 1 AS n')).toEqual([{ n: 1 }])
})
