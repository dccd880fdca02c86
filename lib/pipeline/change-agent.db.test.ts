import { expect, test } from 'vitest'
import { conversation, exchange, PLAIN, SORRY } from '@/test/talk'
import { TestWorkspace } from '@/test/workspace'
import { changeAgent } from './change-agent'

const NOW = '2026-05-10T12:00:00Z'
const change = async (workspace, name, to) =>
  changeAgent(workspace.scope, await workspace.agent(name), to, workspace.now)

test('a renamed agent keeps its record, and answers to both names', async () => {
  const workspace = await TestWorkspace.create(NOW)
  await workspace.post(conversation(exchange(PLAIN), 'c1'))
  await change(workspace, 'ada', { name: 'eve' })
  await workspace.post(conversation(exchange(PLAIN), 'c1', 'eve'))
  await workspace.post(conversation(exchange(PLAIN), 'c2', 'ada'))
  expect((await workspace.conversations('eve')).map(({ externalId }) => externalId)).toEqual(['c1', 'c2'])
})

test('a name that is taken is refused', async () => {
  const workspace = await TestWorkspace.create(NOW)
  for (const agent of ['ada', 'bo']) await workspace.post(conversation(exchange(PLAIN), 'c', agent))
  await expect(change(workspace, 'ada', { name: 'bo' })).rejects.toMatchObject({ code: 'conflict' })
})

test('a paused agent is not observed, and loses nothing when it is resumed', async () => {
  const workspace = await TestWorkspace.create(NOW)
  await workspace.post(conversation(exchange(SORRY)))
  await change(workspace, 'ada', { paused: true })
  await workspace.jumpTo('2026-05-13T12:00:00Z')
  expect(await workspace.cycles()).toEqual([])
  await change(workspace, 'ada', { paused: false })
  await workspace.runFor(1)
  expect(await workspace.history('apologizes')).toEqual(['2026-05-10 exploring'])
})
