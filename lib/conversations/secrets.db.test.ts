import { expect, test } from 'vitest'
import { madeUpToken } from '@/test/credentials'
import { columnsHolding } from '@/test/search-store'
import { conversation, exchange, PLAIN, toolCall } from '@/test/talk'
import { TestWorkspace } from '@/test/workspace'

const NOW = '2026-05-10T12:00:00Z'

const leaking = (token) => [
  { role: 'user', content: `Use ${token} to push.` },
  ...toolCall('bash', { command: `gh auth ${token}` }, `Logged in with ${token}`),
  { role: 'assistant', content: PLAIN, reasoning_content: `The token is ${token}.` },
]

test('secrets are masked and counted, whether they are posted or imported', async () => {
  const workspace = await TestWorkspace.create(NOW)
  const token = madeUpToken(1)
  expect(await workspace.post(conversation(leaking(token)))).toMatchObject({ added: 4 })
  expect(await workspace.import([conversation(leaking(token))])).toMatchObject({ messages: 4, masked: 4 })
  expect(await columnsHolding('gh auth [masked GitHub token]')).toContain('Part.text')
  expect(await columnsHolding(token)).toEqual([])
})

test.each([true, false])('a file is still known after masking is switched from %s', async (maskSecrets) => {
  const workspace = await TestWorkspace.create(NOW, { maskSecrets })
  const token = madeUpToken(2)
  const messages = leaking(token)
  await workspace.import([{ agent: 'ada', messages }])
  expect(JSON.stringify(await workspace.turns()).includes(token)).toBe(!maskSecrets)

  await workspace.change({ maskSecrets: !maskSecrets })
  const longer = { agent: 'ada', messages: [...messages, ...exchange(PLAIN)] }
  expect(await workspace.import([longer])).toMatchObject({ messages: 2, masked: 0 })
  expect(await workspace.conversations()).toHaveLength(1)
})
