import { expect, test } from 'vitest'
import { db } from '@/lib/db/client'
import { readNative } from '@/lib/importers/native'
import { curate } from '@/lib/pipeline/curate'
import { TestWorkspace } from '@/test/workspace'
import { storeConversations } from './store'

const session = (id, ...words) => ({
  ...readNative(
    { id, messages: words.map((word) => ({ id: word, role: 'user', content: word })), agent: 'ada' },
    { timeZone: 'UTC' },
  ),
  lineage: words[0],
})

async function setUp() {
  const workspace = await TestWorkspace.create('2026-05-10T12:00:00Z')
  async function store(...sessions) {
    const { results } = await storeConversations(workspace.scope, sessions, { kind: 'live' }, workspace.now)
    return results.map((filed) => filed?.added ?? 'kept out')
  }
  const stored = () => db().conversation.findMany({ where: { agent: { workspaceId: workspace.scope.workspaceId } } })
  return { workspace, store, stored }
}

test('a fork holds only what it adds to its session, and one that adds nothing is no conversation', async () => {
  const { store, stored } = await setUp()
  expect(await store(session('main', 'a', 'b'), session('copy', 'a', 'b'), session('one', 'a', 'b', 'c'))).toEqual([
    2, 0, 1,
  ])
  expect(await store(session('two', 'a', 'b', 'c', 'd'), session('main', 'a', 'b', 'e'))).toEqual([1, 1])
  expect(await stored()).toHaveLength(3)
})

test('a deleted session does not come back through a fork', async () => {
  const { workspace, store, stored } = await setUp()
  await store(session('main', 'a', 'b'), session('one', 'a', 'b', 'c'))
  const { id } = (await stored()).find(({ externalId }) => externalId === 'main')
  await curate(workspace.scope, [{ kind: 'conversation', id }], workspace.now)
  expect(await store(session('one', 'a', 'b', 'c', 'd'), session('two', 'a', 'b', 'e'))).toEqual([1, 'kept out'])
})
