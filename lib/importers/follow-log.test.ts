import { expect, test } from 'vitest'
import { LogFollower } from './follow-log'
import { sourceOfBytes } from './source'
import { code, rollout } from './testing/fixtures'
import { jsonLines, read } from './testing/read'

const { meta, turn, says, event } = rollout
const LOGS = {
  codex: rollout.stamped([
    meta(),
    turn(),
    says('user', 'Go.'),
    event('user_message', { message: 'Go.' }),
    event('agent_message', { message: 'Gone.' }),
    says('assistant', 'Gone.'),
    says('user', 'Go.'),
  ]),
  'claude-code': [
    code.user('u', null, 'Go.'),
    code.reply('a', 'u', 'Going.', {}, 'm'),
    code.reply('b', 'a', 'Gone.', {}, 'm'),
  ],
}

async function follow(lines) {
  const follower = new LogFollower({ timeZone: 'UTC' })
  const deliveries = []
  for (const line of lines) {
    const bytes = Buffer.from(jsonLines([line]))
    for await (const { messages } of follower.read(sourceOfBytes('', bytes).read(0, bytes.length)))
      deliveries.push(messages)
  }
  return deliveries
}

test.each(Object.keys(LOGS))(
  'a %s log that is followed line by line gives each of its messages once',
  async (format) => {
    const [{ messages }] = (await read(jsonLines(LOGS[format]))).conversations
    expect(messages).toHaveLength(3)
    expect(await follow(LOGS[format])).toEqual(messages.map((message) => [message]))
  },
)

test('messages with no id or time are given with all that came before', async () => {
  const deliveries = await follow([meta(), says('user', 'Go.'), says('assistant', 'Gone.')])
  expect(deliveries.map(({ length }) => length)).toEqual([1, 2])
})
