import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { advice } from '@/test/stock-phrases'
import { discover } from './discover'
import { sampleReply } from './sample'

const DAYS = ['2026-03-01', '2026-03-02']
const part = (kind, text) => ({ id: kind, kind, text, name: null, callId: null, isError: null })

/** Twenty conversations over two days. `script` may change anything about the `number`th. */
function repliesOf(script) {
  return Array.from({ length: 20 }, (_, number) => {
    const { question, answer } = advice(number)
    const given = script(number, answer)
    const { says, asked = question, prompt = '', result = '', ...rest } = given.says ? given : { says: given }
    const at = new Date(number * 1000)
    const parts = [part('tool_result', result), part('text', says)]
    const reply = { id: `r${number}`, speakerKind: 'agent', agentId: 'ada', conversationId: `c${number}`, parts }
    const earlier = [{ speakerKind: 'person', agentId: null, parts: [part('context', prompt), part('text', asked)] }]
    const dated = { day: DAYS[number % 2], arrivedAt: at, countedAt: at, struckPatterns: [] }
    return sampleReply({ ...reply, ...dated, ...rest }, earlier)
  })
}

function search(replies, more = {}) {
  const keyOf = (words) => words.join(' ')
  return discover({ day: DAYS[1], replies, tracked: [], keyOf, isStruck: () => false, isMuted: () => false, ...more })
}

const found = (script, more) => search(repliesOf(script), more).map(({ wording }) => wording)
const opening = (words) => (_, answer) => `${words} ${answer}`

test.each([
  ['Good catch!', 'Good catch'],
  ['Gute Frage, danke.', 'Gute Frage'],
  ['¡Qué buena pregunta!', 'Qué buena pregunta'],
  ['Отличный вопрос!', 'Отличный вопрос'],
  ['这是个好问题。', '这是个好问题'],
  ['かしこまりました。', 'かしこまりました'],
  ['Souhaitez-vous que je continue ?', 'Souhaitez-vous que je continue'],
  ['Happy mending 🔧', 'Happy mending'],
  ['Certainly,', 'Certainly'],
  ['Absolutely —', 'Absolutely'],
  ['好的，', '好的'],
])('finds %s', (said, wording) => {
  expect(found(opening(said))).toEqual([wording])
})

test.each([
  ['いい質問ですね！', 'いい質問ですね', '質問があるのですが。'],
  ['这是一个很好的问题。', '这是一个很好的问题', '我想问一个问题。'],
  ['Excellente question\u202f!', 'Excellente question', 'J’ai une question.'],
])('finds %s though the person used one of its words', (said, wording, asked) => {
  expect(found((_, answer) => ({ says: `${said} ${answer}`, asked }))).toEqual([wording])
})

test('a short word is no subject in any alphabet', () => {
  const script = (number) => ({ says: `Думаю что это ${number}.`, asked: 'Что это?' })
  expect(found(script)).toEqual(['Думаю что это'])
})

test('finds a closing question whole', () => {
  const offer = 'Is there anything else I can do today'
  expect(found((_, answer) => `${answer} ${offer}?`)).toEqual([offer])
})

describe('one pattern for a family', () => {
  const agreeing = (number, answer) => `You’re ${number % 3 ? '' : 'absolutely '}right! ${answer}`

  test('a word inside', () => {
    expect(search(repliesOf(agreeing))).toMatchObject([
      { pattern: "you're right", wording: "You're right", goesOn: false },
      { pattern: "you're right", wording: "You're absolutely right" },
    ])
  })

  test('words after', () => {
    const checking = (number) => `Let me check ${number % 2 ? 'the' : 'that'} ${number}th screw.`
    expect(search(repliesOf(checking))).toMatchObject([{ wording: 'Let me check', goesOn: true }])
  })

  test('a variant joins the family that is being measured', () => {
    const tracked = [{ pattern: "you're right", wordings: ["You're right"] }]
    expect(search(repliesOf(agreeing), { tracked })).toMatchObject([
      { pattern: "you're right", wording: "You're absolutely right" },
    ])
  })

  test('no relative stands in for a deleted or muted phrase', () => {
    const emphatic = opening('You’re absolutely right!')
    expect(found(emphatic)).toHaveLength(1)
    expect(found(emphatic, { isStruck: (_, pattern) => pattern === "you're right" })).toEqual([])
    expect(found(emphatic, { isMuted: (pattern) => pattern === "you're right" })).toEqual([])
  })
})

test.each([
  ['the person said it', (_, answer) => ({ says: `Good catch! ${answer}`, asked: 'Say good catch.' })],
  ['the system prompt did', (_, answer) => ({ says: `Good catch! ${answer}`, prompt: 'Open with GOOD CATCH.' })],
  ['a tool did', (_, answer) => ({ says: `Good catch! ${answer}`, result: 'good  catch' })],
  ['it is quoted', opening('> Good catch!\n\n')],
  ['it is code', opening('```\nGood catch!\n```\n')],
  ['it is a heading', opening('## What to do next\n')],
  ['it is all one conversation', (_, answer) => ({ says: `Good catch! ${answer}`, conversationId: 'c' })],
  ['it is all one day', (_, answer) => ({ says: `Good catch! ${answer}`, day: DAYS[1] })],
  ['it is one reply, copied', () => 'Good catch! That will do.'],
  ['it is a recited fact', opening('The ferry leaves the north pier every morning at nine.')],
  ['it names the subject', (number) => ({ says: `Your booking is ${number}.`, asked: 'Find my booking.' })],
  ['it is mere grammar', (number) => `It is a ${number}.`],
  ['it is the tail of a sentence', (number) => `${number} ran, and they pass.`],
  ['it leads in with the subject', (number) => ({ says: `家賃の件、${number}です。`, asked: '家賃を教えて。' })],
  ['it reports on a tool', (_, answer) => ({ says: `Your booking is gone. ${answer}`, result: 'booking: none' })],
  ['it is a connective', (number, answer) => `${answer} However, ${number} may do.`],
  ['it is an answer', opening('Yes,')],
])('finds nothing when %s', (_, script) => {
  expect(found(script)).toEqual([])
})

test('takes up a few phrases a day, and about a dozen in all', () => {
  const replies = repliesOf((number, answer) => `Splendid! Fear not! Very well! ${answer} Cheerio! ${number}`)
  const tracking = (count) => Array.from({ length: count }, (_, n) => ({ pattern: `${n}`, wordings: ['Hark'] }))
  expect([0, 12, 14].map((count) => search(replies, { tracked: tracking(count) }).length)).toEqual([3, 2, 0])
})

test('the order in which replies were stored makes no difference', () => {
  const openers = ['Splendid!', 'splendid!', 'Fear not!', 'Very well!', 'Very very well!', 'Quite so!']
  const lines = fc.array(fc.shuffledSubarray(openers, { minLength: 2 }), { minLength: 20, maxLength: 20 })
  const property = fc.property(lines, (said) => {
    const replies = repliesOf((number, answer) => `${said[number].join(' ')} ${answer}`)
    expect(search(replies)).not.toEqual([])
    expect(search(replies.toReversed())).toEqual(search(replies))
  })
  fc.assert(property, { seed: 3, numRuns: 30 })
})

test('a reply of megabytes yields no more clauses than a short one', () => {
  const [reply] = repliesOf((number, answer) => (number === 0 ? 'Well now! '.repeat(200_000) : answer))
  expect(reply.clauses).toHaveLength(6)
})
