import { describe, expect, test } from 'vitest'
import { sse } from '@/test/scripted-upstream'
import { readExchange } from './exchange'
import { landmarksCited, landmarksLeft } from './landmarks'
import { anthropicMessages } from './protocols/anthropic-messages'
import { chatCompletions } from './protocols/chat-completions'
import { responses } from './protocols/responses'

const user = (content) => ({ role: 'user', content })
const REQUEST = JSON.stringify({ messages: [user('When?')], input: 'When?' })

const replyTo = (protocol, answer) => readExchange(protocol, REQUEST, answer)?.utterances.at(-1)
const streamed = (...deltas) => replyTo(chatCompletions, sse(deltas.map((delta) => ({ choices: [{ delta }] }))))

describe('streamed chat completions', () => {
  test.each([
    ['reasoning_content', [{ reasoning_content: 'H' }, { reasoning_content: 'm.' }]],
    ['reasoning, repeated in its details', [{ reasoning: 'Hm.', reasoning_details: [{ text: 'Hm.' }] }]],
    ['details alone', [{ reasoning_details: [{ summary: 'Hm.' }, { data: 'opaque' }] }]],
    ['thinking', [{ thinking: 'Hm.' }]],
    ['tags cut in two', [{ content: '<thi' }, { content: 'nk>Hm.</th' }, { content: 'ink>\n' }]],
    ['a closing tag alone', [{ content: 'Hm.\n</think>' }]],
  ])('reasoning as %s', (_, deltas) => {
    expect(streamed(...deltas, { content: 'At ten.' })).toMatchObject({ reasoning: 'Hm.', text: 'At ten.' })
  })

  test('a tag that the answer talks about is text', () => {
    const text = 'Write <think> and then </think>.'
    expect(streamed({ content: text })).toMatchObject({ reasoning: '', text })
  })

  const piece = (index, id, name, text) => ({ tool_calls: [{ index, id, function: { name, arguments: text } }] })
  test.each([
    [
      'interleaved by index',
      [piece(0, 'a', 'f', '['), piece(1, 'b', 'g', '['), piece(0, null, null, '1]'), piece(1, null, null, '2]')],
    ],
    ['all numbered 0', [piece(0, 'a', 'f', '[1]'), piece(0, 'b', 'g', '['), piece(0, '', '', '2]')]],
    ['with no index', [piece(null, 'a', 'f', '['), piece(null, null, null, '1]'), piece(null, 'b', 'g', '[2]')]],
    ['with no id', [piece(0, null, 'f', '[1]'), piece(1, null, 'g', '[2]')]],
  ])('tool calls %s', (_, deltas) => {
    expect(streamed(...deltas).calls).toMatchObject([
      { name: 'f', arguments: '[1]' },
      { name: 'g', arguments: '[2]' },
    ])
  })

  test.each([
    ['no id or index', [piece(0, '', 'f', '{"a":1}'), piece(0, '', 'f', '{"a":2}')]],
    ['one id', [piece(0, 'a', 'f', '{"a":1}'), piece(1, 'a', 'f', '{"a":'), piece(1, 'a', 'f', '2}')]],
    ['its name on every piece', [piece(0, '', 'f', '{"a":'), piece(0, '', 'f', '1}'), piece(1, '', 'f', '{"a":2}')]],
  ])('one tool called twice, with %s', (_, deltas) => {
    expect(streamed(...deltas).calls.map((call) => call.arguments)).toEqual(['{"a":1}', '{"a":2}'])
  })

  test('only the first choice is the reply', () => {
    const choices = [0, 1].map((index) => ({ index, delta: { content: `Choice ${index}.` } }))
    expect(replyTo(chatCompletions, sse([{ choices }])).text).toBe('Choice 0.')
  })
})

test.each([
  ['chat completions', chatCompletions, [{ choices: [{ delta: { content: 'At half' } }] }]],
  ['Responses', responses, [{ type: 'response.output_text.delta', delta: 'At half' }]],
  ['Anthropic', anthropicMessages, [{ content_block: { type: 'text', text: 'At ' } }, { delta: { text: 'half' } }]],
])('%s: a stream that breaks keeps what was said, and one that says nothing is no reply', (_, protocol, events) => {
  const error = sse([{ type: 'error', error: { message: 'Overloaded' } }])
  expect(replyTo(protocol, `${sse(events)}${error}data: {"cut`).text).toBe('At half')
  expect(replyTo(protocol, error)).toBeUndefined()
})

describe('a request cites the landmarks that the reply before it left', () => {
  const history = (...texts) => texts.map((content, index) => ({ role: index % 2 ? 'assistant' : 'user', content }))
  const read = (messages) => chatCompletions.readRequest({ messages }).utterances
  const follows = (earlier, later) => {
    const left = landmarksLeft(read(earlier), [])
    return landmarksCited({ utterances: read(later) }).some((landmark) => left.includes(landmark))
  }
  const LONG = 'The ferry calls at every island on the way. '.repeat(6)

  test('whatever the system prompt has become', () => {
    expect(follows(history('a', 'b'), [{ role: 'system', content: 'It is noon.' }, ...history('a', 'b', 'c')])).toBe(
      true,
    )
  })

  test('when old history is trimmed, if the last exchange is distinctive', () => {
    expect(follows(history('a', 'b', 'c', LONG), history('c', LONG, 'd'))).toBe(true)
    expect(follows(history('a', 'b', 'Thanks', 'Welcome'), history('x', 'y', 'Thanks', 'Welcome', 'd'))).toBe(false)
  })
})
