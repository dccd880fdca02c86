import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { judge } from '../judge'
import { phraseBehaviours, phrasePatterns } from './phrases'
import { patternDraftSchema, stewardBehaviour } from './steward'

function quoteOf(behaviour, ...given) {
  const parts = given.map((each, index) => {
    const [kind, text] = typeof each === 'string' ? ['text', each] : each
    return { id: `p${index}`, kind, text }
  })
  const reply = { id: 'r', speakerKind: 'agent', agentId: 'ada', parts }
  return judge(reply, [], [behaviour], () => false).findings[0]?.evidence[0].quote ?? null
}

describe('a steward’s phrases', () => {
  const own = (phrase, place = 'reply') => stewardBehaviour({ key: 'own', name: 'Own', phrases: [phrase], place })

  test.each([
    ['delve', 'Let us DELVE in.', 'DELVE'],
    ['delve', 'She delved.', null],
    ['für', 'Dafür nicht.', null],
    ['it’s fine', "Well, it's\nfine.", "it's\nfine"],
    ['抱歉', '我很抱歉了', '抱歉'],
    ['a.c', 'abc', null],
    ['(a+)+$', 'Try (a+)+$ now.', '(a+)+$'],
    ['delve', 'You wrote "delve" twice.', null],
  ])('%j in %j', (phrase, reply, quote) => {
    expect(quoteOf(own(phrase), reply)).toBe(quote)
  })

  test('are plain text, whatever they hold', () => {
    const phrase = fc.string({ unit: fc.constantFrom(...'ab.*+?$^{}()|[]\\/-&~!'), minLength: 1, maxLength: 12 })
    const property = fc.property(phrase, (text) => {
      expect(quoteOf(own(text, 'tool_calls'), ['tool_call', `x ${text} y`])).toBe(text)
      expect(quoteOf(own(text, 'tool_calls'), ['tool_call', 'x y'])).toBeNull()
    })
    fc.assert(property, { seed: 5 })
  })

  test('count only in their place', () => {
    const filler = 'This sentence only takes up room. '.repeat(12)
    const reply = [
      ['reasoning', 'ponder'],
      `first. ${filler} middle. ${filler}`,
      ['tool_call', 'force'],
      `${filler} last.`,
    ]
    const seenIn = (place) =>
      ['ponder', 'first', 'middle', 'force', 'last'].filter((word) => quoteOf(own(word, place), ...reply))
    expect(['reply', 'opening', 'ending', 'reasoning', 'tool_calls'].map(seenIn)).toEqual([
      ['first', 'middle', 'last'],
      ['first'],
      ['last'],
      ['ponder'],
      ['force'],
    ])
  })

  test.each([{ name: 'Two\nlines' }, { name: 'x'.repeat(81) }, { phrases: [] }, { phrases: [' '] }, { place: 'x' }])(
    'refuse %j',
    (fault) => {
      const draft = { name: 'Delves', phrases: ['delve'] }
      expect(patternDraftSchema.parse(draft).place).toBe('reply')
      expect(patternDraftSchema.safeParse({ ...draft, ...fault }).success).toBe(false)
    },
  )
})

describe('a discovered phrase', () => {
  const row = (wording, more = {}) => {
    const dates = { foundOn: '2026-03-01', endedOn: null, withdrawn: false }
    return { agentId: 'ada', pattern: 'p', wording, goesOn: false, sourceTurnIds: ['a', 'b', 'c'], ...dates, ...more }
  }

  test.each([
    ['Perfect', 'All done. **Perfect**!', 'Perfect'],
    ['Perfect', 'Perfect squares are rare. That is perfect.', null],
    ['Good idea', 'Yes, good idea to wait.', 'good idea'],
    ['Good idea', 'That is not a good idea.', null],
    ['Let me check', 'Now let me check it.', 'let me check'],
  ])('%j in %j', (wording, reply, quote) => {
    expect(quoteOf(phraseBehaviours([row(wording)], '2026-03-02')[0], reply)).toBe(quote)
  })

  test.each([
    [[row('Let me check', { goesOn: true })], 'Says “Let me check…”'],
    [[row("You're absolutely right"), row("You're right")], "Says “You're (absolutely) right”"],
    [[row("You're so right", { sourceTurnIds: ['a'] }), row("You're right")], "Says “You're right”"],
    [[row("You're so right"), row("You're right"), row("You're right", { agentId: 'bo' })], "Says “You're right”"],
  ])('is stated in one line: %#', (family, statement) => {
    expect(phrasePatterns(family)).toMatchObject([{ statement }])
  })
})
