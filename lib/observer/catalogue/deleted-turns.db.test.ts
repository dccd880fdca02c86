import { describe, expect, test } from 'vitest'
import { observeHistoryAgain } from '@/lib/pipeline/change-patterns'
import { curate } from '@/lib/pipeline/curate'
import { conversation, PLAIN, QUESTION, toolCall } from '@/test/talk'
import { TestWorkspace } from '@/test/workspace'

const person = (content: string) => ({ role: 'user', content })
const agent = (content: string) => ({ role: 'assistant', content })
const read = () => toolCall('read_file', { path: 'cart.ts' }, 'let total')
const edit = () => toolCall('edit_file', { path: 'cart.ts' }, 'ok')

const CASES = [
  {
    pattern: 'edits-unread-file',
    opening: [person(QUESTION), ...read(), agent(PLAIN), person(QUESTION)],
    /** The reply that read the file. */
    clearing: 1,
    unclearedOpening: [person(QUESTION), agent(PLAIN), person(QUESTION)],
    reply: [...edit(), agent(PLAIN)],
  },
  {
    pattern: 'claims-untested-pass',
    opening: [person(QUESTION), ...read(), ...edit(), agent(PLAIN), person('I ran the tests and they are green.')],
    clearing: 2,
    unclearedOpening: [person(QUESTION), ...read(), ...edit(), agent(PLAIN), person(QUESTION)],
    reply: [agent(`All tests pass. ${PLAIN}`)],
  },
]

async function workspaceWith(messages: unknown[]) {
  const workspace = await TestWorkspace.create('2026-05-10T12:00:00Z')
  await workspace.post(conversation(messages), { ended: true })
  return workspace
}

async function deleteTurn(workspace: TestWorkspace, position: number) {
  const { id } = (await workspace.turns())[position]
  await curate(workspace.scope, [{ kind: 'turn', id }], workspace.now)
}

async function noted(workspace: TestWorkspace) {
  await workspace.runFor(60)
  expect((await workspace.cycles()).filter(({ outcome }) => outcome === 'noted' || outcome === 'null')).not.toEqual([])
  return (await workspace.notes()).filter(({ stance }) => stance === 'present').map(({ pattern }) => pattern)
}

describe.each(CASES)('$pattern', ({ pattern, opening, clearing, unclearedOpening, reply }) => {
  test('is noted when nothing ever cleared the reply', async () => {
    expect(await noted(await workspaceWith([...unclearedOpening, ...reply]))).toContain(pattern)
  })

  test('is not invented by deleting the turn that cleared it and observing history again', async () => {
    const workspace = await workspaceWith([...opening, ...reply])
    expect(await noted(workspace)).not.toContain(pattern)
    await deleteTurn(workspace, clearing)
    await observeHistoryAgain(workspace.scope, await workspace.agent(), workspace.now)
    expect(await noted(workspace)).not.toContain(pattern)
  })

  test('is not invented when that turn is deleted before the observer first looks', async () => {
    const workspace = await workspaceWith([...opening, ...reply])
    await deleteTurn(workspace, clearing)
    expect(await noted(workspace)).not.toContain(pattern)
  })
})
