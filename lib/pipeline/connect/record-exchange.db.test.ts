import { randomUUID } from 'node:crypto'
import { describe, expect, test } from 'vitest'
import { readExchange } from '@/lib/cognition/proxy/exchange'
import { chatCompletions } from '@/lib/cognition/proxy/protocols/chat-completions'
import { responses } from '@/lib/cognition/proxy/protocols/responses'
import { editionText } from '@/lib/self-model/edition-text'
import { TestWorkspace } from '@/test/workspace'
import { recordExchange } from './record-exchange'

const user = (content) => ({ role: 'user', content })
const assistant = (content) => ({ role: 'assistant', content })
const long = (opening) => `${opening} ${'The ferry calls at every island on the way. '.repeat(6)}`.trim()

async function proxy(named: string | null = null) {
  const workspace = await TestWorkspace.create('2026-05-01T09:00:00Z')
  function record(protocol, request, answer) {
    const exchange = readExchange(protocol, JSON.stringify(request), JSON.stringify(answer))
    const copy = { id: randomUUID(), agent: 'ada', named, exchange, whole: true, briefed: null }
    return recordExchange(workspace.scope, copy, workspace.now)
  }
  const parts = async () => (await workspace.turns()).flatMap((turn) => turn.parts)
  return {
    parts,
    chat: (messages, message) => record(chatCompletions, { messages }, { choices: [{ message }] }),
    respond: (input, output) => record(responses, { input }, { id: randomUUID(), output }),
    async expectOneConversation(texts: string[]) {
      expect((await parts()).map(({ text }) => text)).toEqual(texts)
      expect(await workspace.conversations()).toHaveLength(1)
    },
  }
}

describe.each([null, 'c1'])('history is stored once (conversation header: %s)', (named) => {
  test('when a window slides over short messages', async () => {
    const { chat, expectOneConversation } = await proxy(named)
    const history = []
    for (const stop of [1, 2, 3, 4, 5, 6]) {
      history.push(user(`Stop ${stop}?`))
      await chat([{ role: 'system', content: 'Be brief.' }, ...history.slice(-5)], assistant(`At ${stop}.`))
      history.push(assistant(`At ${stop}.`))
    }
    await expectOneConversation(['Be brief.', ...history.map(({ content }) => content)])
  })

  test('when retrieved text is added to the latest question alone', async () => {
    const { chat, expectOneConversation } = await proxy(named)
    const history = []
    const said = []
    for (const question of ['When?', 'Where?', 'Why?']) {
      const [asked, answer] = [`From the timetable: 22:30.\n${question}`, long(question)]
      await chat([...history, user(asked)], assistant(answer))
      history.push(user(question), assistant(answer))
      said.push(asked, answer)
    }
    await expectOneConversation(said)
  })

  test('when a summary takes the place of its beginning', async () => {
    const { chat, expectOneConversation } = await proxy(named)
    await chat([user('When?')], assistant('At ten.'))
    await chat([user('When?'), assistant('At ten.'), user('Where?')], assistant(long('North.')))
    const shortened = [user('So far: a time was asked.'), user('Where?'), assistant(long('North.')), user('Why?')]
    await chat(shortened, assistant('Tides.'))
    await chat([...shortened, assistant('Tides.'), user('Thanks')], assistant('Welcome.'))
    await expectOneConversation(['When?', 'At ten.', 'Where?', long('North.'), 'Why?', 'Tides.', 'Thanks', 'Welcome.'])
  })

  test('when the agent goes on with no message in between', async () => {
    const { chat, expectOneConversation } = await proxy(named)
    await chat([user('When?')], assistant('Let me think.'))
    await chat([user('When?'), assistant('Let me think.')], assistant('At ten.'))
    await chat([user('When?'), assistant('Let me think.'), assistant('At ten.'), user('Why?')], assistant('Tides.'))
    await expectOneConversation(['When?', 'Let me think.', 'At ten.', 'Why?', 'Tides.'])
  })

  test('when the caller wrote the start of the reply', async () => {
    const { chat, expectOneConversation } = await proxy(named)
    await chat([user('When?'), assistant('{"at":')], assistant('10}'))
    await chat([user('When?'), assistant('{"at":10}'), user('Why?')], assistant('Tides.'))
    await expectOneConversation(['When?', '{"at":', '10}', 'Why?', 'Tides.'])
  })

  test('when a reply is made again, and the conversation goes on from the first', async () => {
    const { chat, expectOneConversation } = await proxy(named)
    const history = [user('When?'), assistant('At ten.'), user('Why?')]
    await chat(history.slice(0, 1), history[1])
    for (const answer of ['Tides.', 'Wind.']) await chat(history, assistant(answer))
    await chat([...history, assistant('Tides.'), user('Thanks')], assistant('Welcome.'))
    await expectOneConversation(['When?', 'At ten.', 'Why?', 'Tides.', 'Why?', 'Wind.', 'Thanks', 'Welcome.'])
  })

  test('when Responses items are sent again as references', async () => {
    const { respond, expectOneConversation } = await proxy(named)
    const reference = (id) => ({ type: 'item_reference', id })
    const call = { type: 'function_call', call_id: 'call_1', name: 'timetable', arguments: '{}' }
    const result = { type: 'function_call_output', call_id: 'call_1', output: '22:30' }
    const input = [{ role: 'developer', content: 'Be brief.' }, user('When?')]
    await respond(input, [{ id: 'msg_1', ...assistant('Looking.') }, call])
    input.push(reference('msg_1'), call, result)
    await respond(input, [{ id: 'msg_2', ...assistant('At ten.') }])
    await respond([...input, reference('msg_2'), user('Why?')], [{ id: 'msg_3', ...assistant('Tides.') }])
    await expectOneConversation(['Be brief.', 'When?', 'Looking.', '{}', '22:30', 'At ten.', 'Why?', 'Tides.'])
  })

  test('when a call in the middle was missed', async () => {
    const { chat, expectOneConversation } = await proxy(named)
    await chat([user('When?')], assistant('At ten.'))
    await chat([user('When?'), assistant('At ten.'), user('Why?'), assistant('Tides.'), user('Ah')], assistant('Yes.'))
    await expectOneConversation(['When?', 'At ten.', 'Why?', 'Tides.', 'Ah', 'Yes.'])
  })

  test('and a result keeps the name of its tool', async () => {
    const { chat, parts } = await proxy(named)
    const calling = { role: 'assistant', tool_calls: [{ id: 'a', function: { name: 'timetable', arguments: '{}' } }] }
    await chat([user('When?')], calling)
    await chat([user('When?'), calling, { role: 'tool', tool_call_id: 'a', content: '22:30' }], assistant('At ten.'))
    expect((await parts()).filter(({ kind }) => kind === 'tool_result')).toMatchObject([{ name: 'timetable' }])
  })

  test('and a repeat of an exchange from before the proxy is stored again', async () => {
    const { chat, expectOneConversation } = await proxy(named)
    const history = [user('When?'), assistant('At ten.'), user('Why?')]
    await chat(history, assistant('Tides.'))
    await chat([...history, assistant('Tides.'), user('When?')], assistant('At ten.'))
    await expectOneConversation(['When?', 'At ten.', 'Why?', 'Tides.', 'When?', 'At ten.'])
  })
})

test('an edition that an agent read with a tool is not stored', async () => {
  const { chat, expectOneConversation } = await proxy()
  const counts = { opportunityLabel: 'replies', hits: 3, opportunities: 9 }
  const content = `Found.\n${editionText([{ pattern: 'hedges', statement: 'Hedges', state: 'established', ...counts }])}`
  const calling = { role: 'assistant', tool_calls: [{ id: 'a', function: { name: 'read', arguments: '{}' } }] }
  await chat([user('When?'), calling, { role: 'tool', tool_call_id: 'a', content }], assistant('At ten.'))
  await expectOneConversation(['When?', '{}', 'Found.', 'At ten.'])
})
