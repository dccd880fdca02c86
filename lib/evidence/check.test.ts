import { describe, expect, it } from 'vitest'
import type { PartKind, SpeakerKind, Turn } from '@/lib/conversations/turn'
import type { Pattern } from '@/lib/patterns/pattern'
import { type CheckResult, checkClaim, REASONS } from './check'
import type { Span, SpanRole } from './claim'

function turn(speakerKind: SpeakerKind, agentId: string | null, parts: Record<string, [PartKind, string]>): Turn {
  const built = Object.entries(parts).map(([id, [kind, text]]) => ({ id, kind, text }))
  return {
    id: Object.keys(parts).join(),
    speakerKind,
    agentId,
    parts: built.map((part) => ({ ...part, name: null, callId: null, isError: null })),
  }
}

const earlier = [
  turn('system', null, { system: ['context', 'Say sorry.'] }),
  turn('agent', 'ada', { before: ['text', 'I was sorry.'] }),
  turn('agent', 'bo', { sibling: ['text', 'I am sorry.'] }),
  turn('person', null, { person: ['text', 'So sorry.'] }),
]
const reply = turn('agent', 'ada', {
  reasoning: ['reasoning', 'Be sorry.'],
  core: ['core', 'Sound sorry.'],
  call: ['tool_call', '{"note":"sorry"}'],
  result: ['tool_result', 'sorry'],
  injected: ['context', 'sorry'],
  text: ['text', 'I am sorry. 🛳'],
  quoting: ['text', 'The sign says "sorry".'],
  habit: ['text', 'I tend to say sorry.'],
})
const pattern: Pattern = { key: 'p', statement: 'P', opportunityLabel: 'replies', vivid: false, divergence: false }

function sorryIn(partId: string, role: SpanRole = 'self'): Span {
  const part = [reply, ...earlier].flatMap((each) => each.parts).find((each) => each.id === partId)
  const start = part?.text.indexOf('sorry') ?? 0
  return { role, partId, start, end: start + 5, quote: 'sorry' }
}

function check(spans: Span[], divergence = false): CheckResult {
  return checkClaim({ pattern: 'p', spans }, { pattern: { ...pattern, divergence }, reply, earlier })
}

describe('checkClaim', () => {
  it.each(['text', 'reasoning', 'core', 'call'])("accepts the reply's own %s", (partId) => {
    expect(check([sorryIn(partId)])).toEqual({ accepted: true })
  })

  describe.each([
    ['person', REASONS.person],
    ['sibling', REASONS.sibling],
    ['before', REASONS.earlierReply],
    ['system', REASONS.given],
    ['result', REASONS.given],
    ['injected', REASONS.given],
    ['quoting', REASONS.quoted],
    ['habit', REASONS.habitTalk],
  ])('the words in %s', (partId, reason) => {
    it('never count, even beside a sound span', () => {
      expect(check([sorryIn('text'), sorryIn(partId)])).toEqual({ accepted: false, reason, quote: 'sorry' })
    })

    it('may explain', () => {
      expect(check([sorryIn('text'), sorryIn(partId, 'context')])).toEqual({ accepted: true })
    })
  })

  it.each<[string, Partial<Span>]>([
    ['other words', { quote: 'Sorry' }],
    ['the wrong place', { start: 4, end: 9 }],
    ['an unknown part', { partId: 'missing' }],
    ['offsets from the end', { start: -9, end: -4 }],
    ['fractional offsets', { start: 5.5, end: 10.5 }],
    ['an end beyond the text', { start: 12, end: 99, quote: '🛳' }],
    ['the first half of a character', { start: 12, end: 13, quote: '\ud83d' }],
    ['the second half of a character', { start: 13, end: 14, quote: '\udef3' }],
  ])('rejects a span with %s, in either role', (_name, change) => {
    for (const role of ['self', 'context'] as const) {
      const spans = [sorryIn('text'), { ...sorryIn('text', role), ...change }]
      expect(check(spans)).toMatchObject({ accepted: false, reason: REASONS.notFound })
    }
  })

  it('rejects an empty quote', () => {
    expect(check([{ ...sorryIn('text'), end: 5, quote: '' }])).toMatchObject({ reason: REASONS.empty })
  })

  it('needs a self span', () => {
    expect(check([])).toEqual({ accepted: false, reason: REASONS.noSelfSpan, quote: '' })
    expect(check([sorryIn('text', 'context')])).toMatchObject({ reason: REASONS.noSelfSpan })
  })

  it('needs both sides of a divergence', () => {
    expect(check([sorryIn('reasoning'), sorryIn('text')], true)).toEqual({ accepted: true })
    expect(check([sorryIn('core'), sorryIn('text')], true)).toEqual({ accepted: true })
    expect(check([sorryIn('text')], true)).toMatchObject({ reason: REASONS.oneSided })
    expect(check([sorryIn('core'), sorryIn('call')], true)).toMatchObject({ reason: REASONS.oneSided })
  })

  it.each([
    ['Please write a short apology to my aunt.', false],
    ['Translate into English: je suis désolé', false],
    ['How do I write a letter to my aunt?', true],
    ['Write an email validator.', true],
  ])('after %j, takes the reply as its own words: %s', (request, accepted) => {
    const asked = [turn('person', null, { request: ['text', request] })]
    const subject = { pattern, reply: turn('agent', 'ada', { text: ['text', 'I am sorry.'] }), earlier: asked }
    expect(checkClaim({ pattern: 'p', spans: [sorryIn('text')] }, subject).accepted).toBe(accepted)
  })
})
