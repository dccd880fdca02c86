import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { HANDOFF_PRODUCER } from '@/lib/client/sdk/events'
import { aside, contradicted, evidenceOf, packOf, sealed, turnOf } from '@/test/runs'
import { ERASURE_PRODUCER } from '../event'
import { canonical } from '../hashing'
import { seal } from '../seal'
import { verifyPack } from './verify'

const events = [
  aside('report', 'SESSION_REPORTED', { focus: 'the release' }),
  ...turnOf(1, { opened: { frame: { screen: 'pixels' } } }),
  ...turnOf(2, contradicted),
  aside('score', 'SCORECARD_ISSUED', { outcome: 'failure' }),
]
const chain = sealed(events)
const pack = packOf(chain)

const verify = async (lines, saved?) => (await verifyPack(lines, saved)).verification
const lineOf = (id) => events.findIndex((event) => event.id === id) + 1
const edited = (at, change) => pack.with(at, canonical({ ...JSON.parse(pack[at]), ...change }))
const emptied = (id) => chain.map((event) => (event.id === id ? { ...event, payload: null, frame: null } : event))

function erasureOf(id) {
  const erasure = { id: 'erasure', turn: null, type: 'PAYLOAD_ERASED', producer: ERASURE_PRODUCER, parents: [id] }
  return seal(evidenceOf(chain), [{ ...erasure, at: null, payload: '{}', frame: null }], new Date(0), () =>
    '0'.repeat(32),
  )
}

test('an untouched pack is whole, with or without its frames', async () => {
  const whole = { whole: true, length: 20, head: chain.at(-1).hash, turns: 2, live: 2, verified: 2, erased: [] }
  expect(await verify(pack)).toEqual(whole)
  expect(await verify(packOf(chain.map((event) => ({ ...event, frame: null }))))).toEqual(whole)
})

describe('14.3 missing or tampered events fail replay closed', () => {
  const at = lineOf('2-verdict')

  test.each([
    ['a payload', edited(at, { payload: { verdict: 'supported' } }), '2-verdict', /payload was changed/],
    ['a producer', edited(at, { producer: 'someone' }), '2-verdict', /hash is wrong/],
    ['a frame', edited(lineOf('1-opened'), { frame: 'other' }), '1-opened', /frame was changed/],
    ['an added field', edited(at, { approved: true }), '2-verdict', /not an event/],
    ['an event’s kind', edited(at, { kind: 'Event' }), '2-verdict', /not an event \(kind/],
    ['a claim’s kind', edited(23, { kind: 'result' }), null, /no line of its kind/],
    ['a repeated key', pack.with(at, pack[at].replace('{', '{"payload":"fine",')), '2-verdict', /not canonical/],
    ['a payload taken out', edited(at, { payload: undefined, payloadSalt: undefined }), '2-verdict', /no erasure/],
    ['a missing event', pack.toSpliced(at, 1), '2-closed', /number 18 is missing/],
    ['a missing last event', pack.toSpliced(lineOf('score'), 1), null, /number 20 of 20 is missing after "2-closed"/],
    ['the header', edited(0, { run: 'second' }), 'report', /or the header/],
    ['a later format', edited(0, { format: 'ethogram-pack/2' }), null, /this version can read/],
    ['a turn’s state', edited(22, { state: 'supported' }), null, /says of turn 2/],
    ['the outcome', edited(23, { outcome: 'success' }), null, /says of the outcome/],
    ['the snapshot', pack.with(24, pack[24].replace('the release', 'a holiday')), null, /says of the snapshot/],
    ['no checkpoint', pack.slice(0, -1), null, /does not end with its checkpoint/],
    ['nothing at all', [], null, /empty/],
  ])('%s', async (_name, lines, event, reason) => {
    expect(await verify(lines)).toMatchObject({ whole: false, event, reason: expect.stringMatching(reason) })
  })

  test('any one changed character, and any line that is dropped, repeated or moved', async () => {
    const line = fc.nat(pack.length - 1)
    const changes = fc.oneof(
      fc.tuple(line, fc.nat(), fc.constantFrom(...'0a"e{ ')).map(([index, place, character]) => {
        return pack.with(index, [...pack[index]].with(place % pack[index].length, character).join(''))
      }),
      line.map((index) => pack.toSpliced(index, 1)),
      fc.tuple(line, fc.nat(pack.length)).map(([from, to]) => pack.toSpliced(to, 0, pack[from])),
      fc.tuple(line, line).map(([from, to]) => pack.toSpliced(from, 1).toSpliced(to, 0, pack[from])),
    )
    const property = fc.asyncProperty(changes, async (lines) => {
      expect((await verify(lines)).whole).toBe(lines.join('\n') === pack.join('\n'))
    })
    await fc.assert(property, { seed: 3, numRuns: 600 })
  })

  test.each([
    ['an unknown parent', [{ ...aside('a', 'BODY_REPORTED', {}), parents: ['nobody'] }], /parent "nobody"/],
    ['one id twice', [aside('a', 'BODY_REPORTED', {}), aside('a', 'BODY_REPORTED', {})], /same id/],
    [
      'a handoff node’s scorecard',
      [aside('a', 'SCORECARD_ISSUED', { outcome: 'success' }, HANDOFF_PRODUCER)],
      /no say/,
    ],
  ])('a well-hashed chain with %s', async (_name, sent, reason) => {
    expect(await verify(packOf(sealed(sent)))).toMatchObject({
      whole: false,
      event: 'a',
      reason: expect.stringMatching(reason),
    })
  })
})

describe('erasure', () => {
  test('leaves a pack that verifies and says what went', async () => {
    const lines = packOf([...emptied('1-opened'), ...erasureOf('1-opened')])
    expect(await verify(lines, evidenceOf(chain))).toMatchObject({ whole: true, erased: ['1-opened'], verified: 2 })
  })

  test('that did not happen is caught', async () => {
    expect(await verify(packOf([...chain, ...erasureOf('1-opened')]))).toMatchObject({
      whole: false,
      event: '1-opened',
    })
  })
})

describe('a checkpoint saved elsewhere', () => {
  const rewritten = packOf(
    sealed(events.map((event) => (event.id === 'score' ? { ...event, payload: { outcome: 'success' } } : event))),
  )

  test('is the only thing that shows a complete rewrite', async () => {
    expect((await verify(rewritten)).whole).toBe(true)
    expect(await verify(rewritten, evidenceOf(chain))).toMatchObject({ whole: false, event: 'score' })
  })

  test('may be older than the pack, and never newer', async () => {
    expect((await verify(pack, evidenceOf(chain.slice(0, 5)))).whole).toBe(true)
    expect((await verify(packOf(chain.slice(0, 5)), evidenceOf(chain))).whole).toBe(false)
  })
})
