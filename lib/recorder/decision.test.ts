import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { EPISTEMIC_STATES, HANDOFF_PRODUCER } from '@/lib/client/sdk/events'
import { aside, contradicted, evidenceOf, sealed, turnOf } from '@/test/runs'
import { decideTurns } from './decision'
import { outcomeOf } from './outcome'

const recordOf = (events) => evidenceOf(sealed(events)).records[0]
const outcome = (events) => outcomeOf(evidenceOf(sealed(events)).events)
const extra = (type, parent, payload = {}) => ({ ...aside('extra', type, payload), turn: 1, parents: [parent] })

function withErased(events, ...ids) {
  return evidenceOf(sealed(events).map((event) => (ids.includes(event.id) ? { ...event, payload: null } : event)))
}

test('a whole turn says what was expected, what was done and what happened', () => {
  expect(recordOf(turnOf(1))).toMatchObject({
    ...{ live: true, verified: true, closed: true, state: 'supported', problems: [], changes: [] },
    ...{ action: 'deploy', expected: 'The service answers.', ok: true, happened: 'It answered.' },
    witnesses: { ticket: '1-ticket', returned: '1-returned', afterstate: '1-afterstate', verdicts: ['1-verdict'] },
  })
})

describe('14.2 sealed afterstate lineage is preserved', () => {
  test.each([
    ['two tickets', [...turnOf(1), extra('PREDICTION_TICKET_ISSUED', '1-opened')], false, false, 'unknown'],
    ['two returns', [...turnOf(1), extra('SDK_RETURNED', '1-dispatch')], false, false, 'unknown'],
    ['two afterstates', [...turnOf(1), extra('AFTERSTATE_SEALED', '1-returned')], false, false, 'unknown'],
    ['a return that bypasses the ticket', turnOf(1, { returned: { parents: ['1-chosen'] } }), false, false, 'unknown'],
    [
      'an afterstate that bypasses the return',
      turnOf(1, { afterstate: { parents: ['1-ticket'] } }),
      false,
      false,
      'unknown',
    ],
    [
      'a verdict that bypasses the afterstate',
      turnOf(1, { verdict: { parents: ['1-returned'] } }),
      true,
      false,
      'observed',
    ],
    ['a stray return beside the true one', [...turnOf(1), extra('SDK_RETURNED', '1-opened')], true, true, 'supported'],
    ['no verdict', turnOf(1, { verdict: null }), true, false, 'observed'],
  ])('%s', (_name, events, live, verified, state) => {
    expect(recordOf(events)).toMatchObject({ live, verified, state, problems: [expect.any(String)] })
  })

  test('agrees with a search of the parents, in any graph of interleaved turns', () => {
    const TYPES = ['PREDICTION_TICKET_ISSUED', 'SDK_RETURNED', 'AFTERSTATE_SEALED', 'SEMANTIC_VERDICT_ISSUED']
    const strays = fc.array(fc.record({ at: fc.nat(), turn: fc.nat(1), type: fc.constantFrom(...TYPES) }), {
      maxLength: 2,
    })
    const backs = fc.array(fc.array(fc.nat(2), { minLength: 1, maxLength: 2 }), { minLength: 10, maxLength: 10 })
    const seen = new Set()
    const property = fc.property(strays, backs, (added, reach) => {
      const order = TYPES.flatMap((type) => [0, 1].map((turn) => ({ type, turn })))
      for (const { at, ...stray } of added) order.splice(at % order.length, 0, stray)
      const events = order.map((step, index) => {
        const parents = reach[index].map((back) => index - 1 - back).filter((parent) => parent >= 0)
        return { ...step, id: String(index), producer: 'p', parents: parents.map(String) }
      })
      const descends = (event, from) => event.parents.some((id) => id === from.id || descends(events[id], from))
      for (const { turn, live, verified } of evidenceOf(sealed(events)).records) {
        const after = (type, found) =>
          events.filter(
            (each) =>
              each.turn === turn && each.type === type && (!found || (found.length === 1 && descends(each, found[0]))),
          )
        const afterstates = after(TYPES[2], after(TYPES[1], after(TYPES[0])))
        expect([live, verified]).toEqual([afterstates.length === 1, after(TYPES[3], afterstates).length > 0])
        seen.add(`${live} ${verified}`)
      }
    })
    fc.assert(property, { seed: 9, numRuns: 300 })
    expect(seen.size).toBe(3)
  })

  test('an erasure changes neither liveness nor the digest', () => {
    const events = turnOf(1)
    const [record] = withErased(events, ...events.map(({ id }) => id)).records
    const { digest } = recordOf(events)
    expect(record).toMatchObject({ live: true, verified: true, digest, state: 'unknown', action: null, erased: 9 })
  })
})

describe('the six states', () => {
  test.each(EPISTEMIC_STATES)('a verdict may say %s', (verdict) => {
    expect(recordOf(turnOf(1, { verdict: { payload: { verdict } } })).state).toBe(verdict)
  })

  test.each([
    ['no return', { returned: null }],
    ['no afterstate', { afterstate: null }],
    ['a look that failed', { afterstate: { payload: { observed: false } } }],
  ])('14.2 not_observed is not false: %s', (_name, changes) => {
    expect(recordOf(turnOf(1, contradicted)).state).toBe('contradicted')
    expect(recordOf(turnOf(1, { ...contradicted, ...changes })).state).toBe('not_observed')
  })

  test.each([{}, { verdict: 'failed' }, 'contradicted', null, [1]])(
    'the unreadable verdict %j is inconclusive',
    (payload) => {
      expect(recordOf(turnOf(1, { verdict: { payload } })).state).toBe('inconclusive')
    },
  )

  test('verdicts that disagree are inconclusive, and erasing one does not settle it', () => {
    const events = [...turnOf(1), extra('SEMANTIC_VERDICT_ISSUED', '1-afterstate', { verdict: 'contradicted' })]
    expect(recordOf(events).state).toBe('inconclusive')
    expect(withErased(events, 'extra').records[0].state).toBe('unknown')
  })
})

test('14.5.7 mood and self-description are no witness of liveness', () => {
  const boast = { posture: 'confident', live: true, verified: true, verdict: 'supported' }
  const opened = turnOf(1, { opened: { payload: boast } }).slice(0, 4)
  const events = [...opened, extra('SESSION_REPORTED', '1-ticket', boast)]
  expect(recordOf(events)).toMatchObject({ live: false, verified: false, state: 'not_observed' })
  expect(decideTurns(evidenceOf(sealed([{ ...aside('a', 'SESSION_REPORTED', boast), turn: 1 }])).events)).toEqual([])
})

describe('who changed a decision', () => {
  const overruled = turnOf(1, { candidates: { payload: { candidates: [{ action: 'force' }, 'deploy'] } } })

  test('is the producer that named another action than the step before', () => {
    expect(recordOf(overruled).changes).toMatchObject([{ producer: 'guard', from: 'force', to: 'deploy' }])
  })

  test('is not the next producer when the true one was erased', () => {
    expect(withErased(overruled, '1-chosen').records[0].changes).toEqual([])
  })
})

test('texts are clipped between characters, and can be stored', () => {
  const { expected } = recordOf(turnOf(1, { ticket: { payload: { expected: `\0${'🙂'.repeat(600)}` } } }))
  expect(expected).toBe(`␀${'🙂'.repeat(499)}…`)
})

describe('only a typed scorecard ends a run in success', () => {
  const scorecard = (result, id = 'score') => aside(id, 'SCORECARD_ISSUED', { outcome: result })
  const handoff = aside('handoff', 'HANDOFF_EMITTED', { outcome: 'success' }, HANDOFF_PRODUCER)
  const stopped = extra('STOPPED', '1-closed', { outcome: 'success' })

  test.each([
    ['success', [scorecard('success')]],
    ['failure', [scorecard('failure'), handoff]],
    ['inconclusive', [scorecard('success'), scorecard('failure', 'again')]],
    ['stopped', [stopped]],
    ['open', [handoff, extra('TURN_COMMITTED', '1-verdict', { outcome: 'success' })]],
  ])('%s', (wanted, events) => {
    expect(outcome([...turnOf(1), ...events])).toBe(wanted)
  })

  test('an untyped one is refused', () => {
    expect(() => outcome([scorecard('great')])).toThrow(/A scorecard is/)
  })

  test('erasing a failure leaves no success', () => {
    const { events } = withErased([scorecard('success'), scorecard('failure', 'again')], 'again')
    expect(outcomeOf(events)).toBe('unknown')
  })
})
