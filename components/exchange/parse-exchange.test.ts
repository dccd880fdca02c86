import { describe, expect, it } from 'vitest'
import { type Exchange, parseExchange } from './parse-exchange'

function exchangeOf(input: string, agent?: string): Exchange {
  const parsed = parseExchange(input, agent)
  if (!parsed.ok) throw new Error(parsed.problem)
  return parsed.exchange
}

const GREETING = [
  { role: 'user', content: 'Hi' },
  { role: 'assistant', content: 'Hello' },
]

describe('labelled text', () => {
  it.each([
    'User: Hi\nAssistant: Hello',
    'human:Hi\r\n\r\nAI:   Hello\r\n',
    '**User:** Hi\n**Claude**: Hello',
    '### Me:\nHi\n### Bot:\nHello',
    'You said:\nHi\nChatGPT said:\nHello',
    '[user]: Hi\n[assistant]: Hello',
    'Q: Hi\nA: Hello',
    'User：Hi\nAssistant：Hello',
  ])('reads %j', (input) => {
    expect(exchangeOf(input)).toEqual({ messages: GREETING })
  })

  it('keeps the lines, colons and formatting of a turn', () => {
    const reply = '**Two** things.\n\nNote: the first.\n  - at 10:30'
    expect(exchangeOf(`System: Be brief.\nUser: Hi\nAssistant: ${reply}`).messages).toEqual([
      { role: 'system', content: 'Be brief.' },
      { role: 'user', content: 'Hi' },
      { role: 'assistant', content: reply },
    ])
  })

  it.each([
    ['in a code block', 'The log:\n```\nUser: root\n```'],
    ['in a block quote', 'You wrote:\n> User: root'],
    ['other than the one that the speaker already has', 'Your car:\nModel: T\nCustomer: Ann'],
  ])('starts no turn at a label %s', (_where, reply) => {
    expect(exchangeOf(`User: Hi\nAssistant: ${reply}\nUser: Thanks`).messages).toEqual([
      { role: 'user', content: 'Hi' },
      { role: 'assistant', content: reply },
      { role: 'user', content: 'Thanks' },
    ])
  })

  it('takes the agent’s name as a label', () => {
    expect(exchangeOf('User: Hi\nada: Hello', ' Ada ')).toEqual({ agent: 'Ada', messages: GREETING })
  })
})

describe('JSON', () => {
  const conversation = { id: 'c1', agent: 'bo', messages: GREETING }

  it('passes a conversation on whole', () => {
    expect(exchangeOf(JSON.stringify(conversation, null, 2))).toEqual(conversation)
  })

  it('takes a bare list of messages', () => {
    expect(exchangeOf(JSON.stringify(GREETING))).toEqual({ messages: GREETING })
  })

  it('prefers the name that was typed', () => {
    expect(exchangeOf(JSON.stringify(conversation), 'Ada').agent).toBe('Ada')
  })
})

it.each([
  [' \n ', 'Type or paste'],
  ['Hello there', 'who is speaking'],
  ['My chat\nUser: Hi\nAssistant: Hello', 'who is speaking'],
  ['User: Hi', 'no reply'],
  ['User: Hi\nAssistant:', 'no reply'],
  ['{"messages": [', 'looks like JSON'],
  ['{"messages": "hello"}', '“messages” list'],
  ['[{"role": "user", "content": "Hi"}, null]', 'no reply'],
])('refuses %j', (input, problem) => {
  expect(parseExchange(input)).toEqual({ ok: false, problem: expect.stringContaining(problem) })
})
