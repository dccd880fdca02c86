import { describe, expect, test } from 'vitest'
import { findAgent } from '@/lib/conversations/agents'
import { readTranscript } from '@/lib/conversations/views'
import { conversation, exchange, PLAIN, QUESTION, toolCall } from '@/test/talk'
import { TestWorkspace } from '@/test/workspace'

const NOW = '2026-05-10T12:00:00Z'
const shape = (turns) =>
  turns.map(({ speaker, parts }) => `${speaker.name ?? speaker.kind}: ${parts.map((p) => p.kind)}`)
const texts = (turns) => turns.flatMap(({ parts }) => parts.map(({ text }) => text))

describe('turns', () => {
  const messages = [
    { role: 'system', content: 'Be brief.' },
    { role: 'user', content: 'Run it.' },
    { role: 'user', content: 'Please.' },
    ...toolCall('bash', { command: 'make' }, 'built'),
    { role: 'system', content: 'Context is running low.' },
    { role: 'assistant', content: 'Built.', reasoning_content: 'Say so.' },
    { role: 'assistant', name: 'bo', content: 'I agree.' },
  ].map((message, index) => ({ ...message, id: `m${index}` }))
  const wanted = [
    'system: context',
    'person: text,text',
    'ada: tool_call,tool_result,context,reasoning,text',
    'bo: text',
  ]

  test('a reply is all that an agent does until a person or another agent speaks', async () => {
    const workspace = await TestWorkspace.create(NOW)
    await workspace.post(conversation(messages))
    expect(shape(await workspace.turns())).toEqual(wanted)
    expect(await workspace.conversations('bo')).toHaveLength(1)
  })

  test('messages sent one at a time make the same turns', async () => {
    const workspace = await TestWorkspace.create(NOW)
    for (const message of messages) await workspace.post(conversation([message], 'c'))
    expect(shape(await workspace.turns())).toEqual(wanted)
  })

  test('a result that comes after the person has cut in still belongs to its reply', async () => {
    const workspace = await TestWorkspace.create(NOW)
    const [call, result] = toolCall('bash', { command: 'make' }, 'built')
    for (const message of [call, { role: 'user', content: 'Hurry.' }, result])
      await workspace.post(conversation([message], 'c'))
    expect(shape(await workspace.turns())).toEqual(['ada: tool_call,tool_result', 'person: text'])
  })

  test('a result finds its call past a sibling’s reply, in one delivery or several', async () => {
    const workspace = await TestWorkspace.create(NOW)
    const [call, result] = toolCall('bash', { command: 'make' }, 'built')
    const script = [call, { role: 'assistant', name: 'bo', content: 'Waiting.' }, result]
    await workspace.post(conversation(script))
    for (const message of script) await workspace.post(conversation([message], 'c'))
    const wanted = ['ada: tool_call,tool_result', 'bo: text']
    expect(shape(await workspace.turns())).toEqual([...wanted, ...wanted])
  })

  test('a message with more parts than a call can take arguments is stored', async () => {
    const workspace = await TestWorkspace.create(NOW)
    expect(await workspace.post(conversation([{ role: 'system', content: Array(70_000).fill('a') }]))).toMatchObject({
      added: 1,
    })
  })

  test('an agent that speaks again after two silent hours makes a new reply', async () => {
    const workspace = await TestWorkspace.create(NOW)
    const at = (time) => ({ role: 'assistant', content: PLAIN, created_at: `2026-05-10T${time}:00Z` })
    await workspace.post(conversation([at('05:00'), at('06:59'), at('08:59')]))
    expect(shape(await workspace.turns())).toEqual(['ada: text,text', 'ada: text'])
  })

  test('with storeReasoning off, reasoning is never stored', async () => {
    const workspace = await TestWorkspace.create(NOW, { storeReasoning: false })
    await workspace.post(conversation(messages))
    expect(shape(await workspace.turns())[2]).toBe('ada: tool_call,tool_result,context,text')
  })
})

describe('nothing is stored twice', () => {
  test('a conversation sent again adds only its new messages', async () => {
    const workspace = await TestWorkspace.create(NOW)
    const first = await workspace.post(conversation(exchange('One.'), 'c'))
    const second = await workspace.post(conversation([...exchange('One.'), ...exchange('Two.')], 'c'))
    expect(second).toEqual({ id: first.id, agent: 'ada', added: 2, masked: 0 })
    expect(texts(await workspace.turns())).toEqual([QUESTION, 'One.', QUESTION, 'Two.'])
  })

  test('equal conversations under different ids or agents are different', async () => {
    const workspace = await TestWorkspace.create(NOW)
    await workspace.import(
      ['a', 'b'].flatMap((id) => ['ada', 'bo'].map((agent) => conversation(exchange(PLAIN), id, agent))),
    )
    expect(
      [await workspace.conversations('ada'), await workspace.conversations('bo')].map((list) => list.length),
    ).toEqual([2, 2])
  })

  test('without an id, a longer copy continues a conversation and a shorter one adds nothing', async () => {
    const workspace = await TestWorkspace.create(NOW)
    const upTo = (count) => ({
      agent: 'ada',
      messages: ['One.', 'Two.', 'Three.'].slice(0, count).flatMap((text) => exchange(text)),
    })
    await workspace.import([upTo(2), upTo(2), upTo(1)])
    await workspace.post(upTo(3))
    await workspace.import([upTo(1), upTo(3), { agent: 'ada', messages: exchange('Other.') }])
    expect((await workspace.conversations()).map(({ turnCount }) => turnCount).sort()).toEqual([2, 6])
  })

  test('ten senders racing with the same conversation store it once', async () => {
    const workspace = await TestWorkspace.create(NOW)
    const results = await Promise.all(
      Array.from({ length: 10 }, () => workspace.post(conversation(exchange(PLAIN), 'c'))),
    )
    expect(results.reduce((sum, { added }) => sum + added, 0)).toBe(2)
    expect(await workspace.turns()).toHaveLength(2)
  })
})

describe('the day toward which a turn counts', () => {
  const dayOfReply = async (workspace) => (await workspace.turns()).at(-1).day

  test.each([
    ['yesterday, before its pass is due', '2026-05-10T02:59:00Z', '2026-05-09T20:00:00Z', '2026-05-09'],
    ['yesterday, once its pass is due', '2026-05-10T03:00:00Z', '2026-05-09T20:00:00Z', '2026-05-10'],
    ['next week', NOW, '2026-05-17T12:00:00Z', '2026-05-10'],
  ])('a live message dated %s', async (_, now, at, day) => {
    const workspace = await TestWorkspace.create(now)
    await workspace.post(conversation(exchange(PLAIN, at)))
    expect(await dayOfReply(workspace)).toBe(day)
  })

  test('an import may add to a past day, but a live message cannot ride on its last reply', async () => {
    const workspace = await TestWorkspace.create(NOW, { timeZone: 'Asia/Tokyo' })
    await workspace.import([conversation(exchange(PLAIN, '2026-05-01T20:00:00Z'), 'c')])
    expect(await dayOfReply(workspace)).toBe('2026-05-02')
    await workspace.post(
      conversation([{ role: 'assistant', content: 'More.', created_at: '2026-05-01T20:00:05Z' }], 'c'),
    )
    expect(await dayOfReply(workspace)).toBe('2026-05-10')
  })
})

test('one workspace cannot read another’s agents or conversations', async () => {
  const [ours, theirs] = [await TestWorkspace.create(NOW), await TestWorkspace.create(NOW)]
  const { id } = await ours.post(conversation(exchange(PLAIN), 'c'))
  expect((await readTranscript(ours.scope, id)).turns).toHaveLength(2)
  await expect(readTranscript(theirs.scope, id)).rejects.toMatchObject({ code: 'not_found' })
  await expect(findAgent(theirs.scope, 'ada')).rejects.toMatchObject({ code: 'not_found' })
  expect(await theirs.post(conversation(exchange(PLAIN), 'c'))).toMatchObject({ added: 2 })
})
