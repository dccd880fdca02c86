import { afterAll, afterEach, beforeAll, beforeEach, expect, onTestFinished, test, vi } from 'vitest'
import { localScope } from '@/lib/access/workspaces'
import type { Scope } from '@/lib/common/scope'
import { db } from '@/lib/db/client'
import { exportWorkspace } from '@/lib/stewardship/export'
import { ScriptedModel } from '@/test/scripted-model'
import { TestWorkspace } from '@/test/workspace'
import { readSpend } from './budget'
import type { Ask } from './call'
import { changeConnection, readConnection, viewConnection } from './connection-store'
import { openModel } from './open'
import { tryConnection } from './trial'

const KEY = 'sk-heron-0123456789'
const TODAY = '2026-03-10'
const NOW = new Date(`${TODAY}T12:00:00Z`)
const ASK: Ask = { system: 'Count.', messages: [{ role: 'user', content: 'Two herons.' }], maxOutputTokens: 500 }
const { signal } = new AbortController()

let server: ScriptedModel
let scope: Scope

beforeAll(async () => {
  server = await ScriptedModel.start()
})
beforeEach(async () => {
  server.requests.length = 0
  server.script = () => ({ json: { birds: ['heron'] } })
  scope = (await TestWorkspace.create(NOW)).scope
  await changeConnection(scope, { server: { ...server.connection, key: KEY } })
})
afterEach(() => vi.unstubAllEnvs())
afterAll(() => server.close())

test('the key goes to the server, and into no view or export', async () => {
  await (await openModel(scope, 'chat', TODAY))?.text(ASK)
  expect(server.requests[0]?.headers.authorization).toBe(`Bearer ${KEY}`)

  let exported = ''
  for await (const line of exportWorkspace(scope, NOW)) exported += line
  const view = await viewConnection(scope)
  expect(exported).toContain('model-spend')
  expect(view.server?.hasKey).toBe(true)
  expect(exported + JSON.stringify(view)).not.toContain(KEY)
})

test('the key is kept for its address, and neither saved nor tested with another', async () => {
  await changeConnection(scope, { server: { ...server.connection, model: 'other' } })
  expect(await readConnection(scope)).toMatchObject({ model: 'other', key: KEY })

  const moved = { ...server.connection, url: `${server.url}/moved` }
  await expect(changeConnection(scope, { server: moved })).rejects.toThrow('Enter it again')
  await expect(tryConnection(scope, { server: moved }, TODAY, signal)).rejects.toThrow('Enter it again')
  expect(server.requests).toEqual([])

  await changeConnection(scope, { server: { ...moved, key: null } })
  expect(await readConnection(scope)).toMatchObject({ url: moved.url, key: null })
})

test('the variables replace the default workspace’s server, key and all, and leave the limits to the page', async () => {
  const other = scope
  scope = await localScope(NOW)
  await changeConnection(scope, { server: { ...server.connection, key: KEY } })
  onTestFinished(async () => {
    await db().modelConnection.deleteMany({ where: { workspaceId: scope.workspaceId } })
  })
  vi.stubEnv('ETHOGRAM_MODEL_URL', `${server.url}/named/`)
  vi.stubEnv('ETHOGRAM_MODEL', 'named')
  vi.stubEnv('ETHOGRAM_MODEL_KEY', '')
  await changeConnection(scope, { limits: { dailyTokens: 7 } })
  expect(await readConnection(scope)).toMatchObject({ url: `${server.url}/named`, key: null, dailyTokens: 7 })
  await expect(changeConnection(scope, { server: server.connection })).rejects.toThrow('ETHOGRAM_MODEL_URL')
  expect(await readConnection(other)).toMatchObject({ url: server.connection.url, model: 'speaker' })

  vi.stubEnv('ETHOGRAM_MODEL', '')
  expect(await viewConnection(scope)).toMatchObject({
    server: null,
    problem: 'ETHOGRAM_MODEL: Give the name of a model.',
  })
})

test('the observer has its own model and its own switch', async () => {
  expect((await openModel(scope, 'night', TODAY))?.name).toBe('watcher')
  await changeConnection(scope, { limits: { observes: false } })
  expect(await openModel(scope, 'observer', TODAY)).toBeNull()
  expect((await openModel(scope, 'chat', TODAY))?.name).toBe('speaker')
})

test('calls side by side cannot overspend, and tomorrow has its own budget', async () => {
  await changeConnection(scope, { limits: { dailyTokens: 600 } })
  const model = await openModel(scope, 'observer', TODAY)
  const outcomes = await Promise.all([1, 2, 3].map(() => model?.text(ASK)))
  expect(outcomes.map((outcome) => outcome?.ok || outcome?.cause).sort()).toEqual(['budget', 'budget', true])
  expect(server.requests).toHaveLength(1)
  expect(await readSpend(scope, NOW, 'UTC')).toMatchObject({
    usedToday: 120,
    items: [{ day: TODAY, purpose: 'observer', calls: 1, inputTokens: 100, outputTokens: 20 }],
  })
  expect(await (await openModel(scope, 'chat', '2026-03-11'))?.text(ASK)).toMatchObject({ ok: true })
})

test('a test tells a model that can talk from one that can also answer in JSON', async () => {
  expect(await tryConnection(scope, {}, TODAY, signal)).toMatchObject([{ problem: null }, { problem: null }])
  server.script = () => 'Hello.'
  expect(await tryConnection(scope, {}, TODAY, signal)).toMatchObject([
    { kind: 'text', model: 'speaker', problem: null },
    { kind: 'structured', model: 'watcher', problem: 'The model did not answer in JSON.' },
  ])
})

test('a steward who does not own the instance can lower the budget, and cannot raise it or name a server', async () => {
  const steward: Scope = { ...scope, actor: { name: 'sam', role: 'steward' } }
  const { limits } = await changeConnection(steward, { limits: { dailyTokens: 900, observes: false } })
  expect(limits).toMatchObject({ dailyTokens: 900, observes: false })
  for (const change of [{ limits: { dailyTokens: 901 } }, { server: null }, { server: server.connection }]) {
    await expect(changeConnection(steward, change)).rejects.toThrow('instance’s owner')
    await expect(tryConnection(steward, change, TODAY, signal)).rejects.toThrow('instance’s owner')
  }
  expect(server.requests).toEqual([])
})

test('only a steward can call or change the model', async () => {
  const watcher: Scope = { ...scope, actor: { name: 'guest', role: 'watcher' } }
  await expect(openModel(watcher, 'chat', TODAY)).rejects.toThrow('permission')
  expect(() => changeConnection(watcher, { server: null })).toThrow('permission')
})
