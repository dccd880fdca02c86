import { expect, test } from 'vitest'
import { TestWorkspace } from '@/test/workspace'
import { claude, code, gpt, rollout, webUiChat } from './testing/fixtures'
import { jsonLines } from './testing/read'

const NOW = '2026-04-06T12:00:00Z'
// The same words again, so that only ids, times and order can tell what is new.
const SAID = ['Again.', 'Done.', 'Again.', 'Done.'].map((text, n) => ({ text, n, isPerson: n % 2 === 0 }))
const roleOf = ({ isPerson }) => (isPerson ? 'user' : 'assistant')

const SOURCES = {
  chatgpt: (said) => jsonLines([gpt.chat(said.map((each) => gpt.message(roleOf(each), each.text)))]),
  claude: (said) => jsonLines([claude.chat(said.map((each) => claude.message(`m${each.n}`, roleOf(each), each.text)))]),
  'claude-code': (said) =>
    jsonLines(
      said.map(({ text, n, isPerson }) => (isPerson ? code.user : code.reply)(`m${n}`, n ? `m${n - 1}` : null, text)),
    ),
  codex: (said) =>
    jsonLines(rollout.stamped([rollout.meta(), ...said.map((each) => rollout.says(roleOf(each), each.text))])),
  'open-webui': (said) => jsonLines([webUiChat(said.map((each) => ({ role: roleOf(each), content: each.text })))]),
  sharegpt: (said) => jsonLines([{ conversations: said.map((each) => ({ from: roleOf(each), value: each.text })) }]),
  assistant: (said) => `chat,role,text\n${said.map((each) => `1,${roleOf(each)},${each.text}\n`).join('')}`,
}

test.each(Object.keys(SOURCES))('a newer copy for %s adds only what is new', async (agent) => {
  const workspace = await TestWorkspace.create(NOW)
  const added = []
  for (const length of [2, 4, 4]) {
    added.push((await workspace.import(Buffer.from(SOURCES[agent](SAID.slice(0, length))))).messages)
  }
  expect(added).toEqual([2, 2, 0])
  expect(await workspace.conversations(agent)).toHaveLength(1)
})
