import { describe, expect, test } from 'vitest'
import type { RunEvent } from '@/lib/client/sdk/events'
import { hasherFor } from '@/lib/conversations/identity'
import { eventsOfTries, eventsOfTry, FAILS, type Try, WORKS } from '@/test/tries'
import { decideTurns } from '../decision'
import type { RecordedEvent } from '../event'
import { MOST_ANCESTORS } from './ancestry'
import { compile } from './compile'
import { GROUNDS } from './grounds'
import { judge } from './judge'
import { MOST_NAMED_ACTIONS, namer } from './naming'
import { provenanceOf } from './provenance'

const NOW = new Date('2026-03-02T09:00:00Z')
const hash = hasherFor('key')

function turnsOf(events: RunEvent[]) {
  const recorded = events.map((event, place) => {
    return { ...event, sequence: place + 1, hash: `hash ${place}`, receivedAt: NOW.toISOString() } as RecordedEvent
  })
  return decideTurns(recorded).map(({ record, steps }) => {
    return { run: 'r', turn: record.turn, record, provenance: provenanceOf(steps), afterstateHash: 'a', source: null }
  })
}

function judgeEvents(events: RunEvent[]) {
  const turns = turnsOf(events)
  const find = (name: { run: string; turn: number }) => turns.find((t) => t.run === name.run && t.turn === name.turn)
  return turns.map((turn) => judge(turn, find, namer([], hash, NOW)))
}

const judgeAll = (...tries: Try[]) => judgeEvents(eventsOfTries(tries))
const groundsOf = (...tries: Try[]) => judgeAll(...tries).map(({ ground }) => ground)
const packetOf = (how: Try) => turnsOf(eventsOfTry(1, how)).map(compile)[0]
const from = (action: string, ...turns: number[]): Try => {
  return { ...FAILS, action, derivedFrom: turns.map((turn) => ({ run: 'r', turn })) }
}
const altered = (type: string, payload: unknown) => {
  return eventsOfTry(1, FAILS).map((event) => (event.type === type ? { ...event, payload } : event))
}

test('14.4 only closed, verified turns compile', () => {
  expect(packetOf(FAILS)).toMatchObject({
    lineage: { run: 'r', turn: 1, decisionRecordDigest: expect.stringMatching(/^[0-9a-f]{64}$/) },
    intervention: { candidateRef: '1 PREDICTION_TICKET_ISSUED', mechanismFamily: 'deploy' },
    prediction: { expectedEffect: 'The new version answers on port 8080', expects: 'success' },
    reality: { sealedAfterstateDigest: 'a', semanticDelta: 'The old version still answers' },
    verdicts: { dynamics: 'failed', goal: 'contradicted' },
  })
  const needed = [
    'PREDICTION_TICKET_ISSUED',
    'SDK_RETURNED',
    'AFTERSTATE_SEALED',
    'SEMANTIC_VERDICT_ISSUED',
    'TURN_CLOSED',
  ] as const
  for (const without of needed) expect(packetOf({ ...FAILS, without }), without).toBeNull()
})

test('14.4 inconclusive or parse-failure evidence is not promoted as contradiction', () => {
  expect(judgeAll(FAILS)[0]?.admitted?.hits).toHaveLength(1)
  const unsettled = [
    ...['inconclusive', 'not_observed', 'unknown', 'observed', 'FAILED!'].map((verdict) =>
      eventsOfTry(1, { ...FAILS, verdict }),
    ),
    eventsOfTry(1, { ...FAILS, observed: false }),
    altered('SEMANTIC_VERDICT_ISSUED', 'contradicted'),
    altered('SEMANTIC_VERDICT_ISSUED', { verdict: 'contradicted', derivedFrom: 'the last run' }),
    altered('PREDICTION_TICKET_ISSUED', { action: 7 }),
    altered('PREDICTION_TICKET_ISSUED', { action: 'deploy', expects: 'maybe' }),
  ]
  for (const [place, events] of unsettled.entries()) {
    const judged = judgeEvents(events).map(({ ground, admitted }) => [GROUNDS[ground].decision, admitted])
    expect(judged, `case ${place}`).toEqual([['quarantined', null]])
  }
  expect(judgeEvents(altered('SDK_RETURNED', undefined))).toMatchObject([{ ground: 'erased', admitted: null }])
})

test('14.4 learning packets possess neither motor nor durable-memory authority', () => {
  const claimed = { action: 'deploy', authority: { motorAuthority: true, durableMemoryAuthority: true } }
  const [packet] = turnsOf(altered('PREDICTION_TICKET_ISSUED', claimed)).map(compile)
  expect(packet?.authority).toEqual({ advisoryOnly: true, motorAuthority: false, durableMemoryAuthority: false })
  expect(() => Object.assign(packet?.authority ?? {}, { motorAuthority: true })).toThrow(TypeError)
})

test('14.4 a separate critic admits, rejects or quarantines the proposed update', () => {
  const tries = [WORKS, FAILS, { dispatched: 'rollback' }, { ...FAILS, verdict: 'inconclusive' }]
  expect(tries.map(packetOf)).not.toContain(null)
  expect(groundsOf(...tries).map((ground) => [ground, GROUNDS[ground].decision])).toEqual([
    ['supported', 'admitted'],
    ['contradicted', 'admitted'],
    ['other-action', 'rejected'],
    ['inconclusive', 'quarantined'],
  ])
})

test('14.5.3 a packet is plain data, and holds no input with which to repeat its action', () => {
  const events = altered('DISPATCH_ATTEMPTED', { action: 'deploy', input: { command: 'ship --force' } })
  const [packet] = turnsOf(events).map(compile)
  expect(packet?.intervention.mechanismFamily).toBe('deploy')
  expect(JSON.parse(JSON.stringify(packet))).toStrictEqual(packet)
  expect(JSON.stringify(packet)).not.toContain('ship --force')
})

test('14.5.6 not_observed is not collapsed into failure: no verdict makes a hit of what nobody saw', () => {
  for (const expects of ['success', 'failure'] as const) {
    for (const ok of [true, false]) {
      const [seen, unseen] = judgeAll(
        { expects, ok, verdict: 'contradicted' },
        { expects, ok, verdict: 'contradicted', observed: false },
      )
      expect(seen?.ground).toBe('contradicted')
      expect(unseen?.ground).toBe(ok === (expects === 'success') ? 'returned-as-expected' : 'not-observed')
      expect(unseen?.admitted?.hits ?? []).toEqual([])
    }
  }
})

test('a turn of which only the return counts must have sound ancestors too', () => {
  const unchecked = { verdict: 'inconclusive' }
  expect(groundsOf(unchecked, { ...unchecked, derivedFrom: [{ pattern: 'hedges' }] })).toEqual([
    'returned-as-expected',
    'from-belief',
  ])
})

test('a turn with a problem in its lineage is not admitted', () => {
  const stray = { id: 'x', turn: 1, type: 'SEMANTIC_VERDICT_ISSUED' as const, producer: 'checker', parents: [] }
  const events = [...eventsOfTry(1, FAILS), { ...stray, payload: { verdict: 'contradicted' } }]
  expect(judgeEvents(events)).toMatchObject([{ ground: 'lineage', admitted: null }])
})

test('14.5.4 the self-model cannot promote its own report to durable truth without independent evidence', () => {
  const judges = ['ethogram', 'ethogram:snapshot', 'Ethogram: self-model', 'ethogram-example']
  expect(groundsOf(...judges.map((name) => ({ ...FAILS, judge: name })))).toEqual([
    'own-verdict',
    'own-verdict',
    'own-verdict',
    'contradicted',
  ])
  expect(groundsOf({ ...FAILS, derivedFrom: [{ pattern: 'apologizes' }] })).toEqual(['from-belief'])
})

describe('14.4 derived evidence cannot recursively confirm its own ancestor', () => {
  test('another try of the same action, however far back', () => {
    expect(groundsOf(FAILS, from('probe', 1), from('deploy', 2))).toEqual([
      'contradicted',
      'contradicted',
      'from-same-action',
    ])
  })

  test('a belief, however far back', () => {
    const fromBelief = { action: 'probe', derivedFrom: [{ pattern: 'action-fails-other' }] }
    expect(groundsOf(fromBelief, from('build', 1), from('deploy', 2))).toEqual(Array(3).fill('from-belief'))
  })

  test('a circle, and whatever rests on one', () => {
    expect(groundsOf(from('a', 1), from('b', 3), from('c', 2), from('d', 2))).toEqual(Array(4).fill('circular'))
  })

  test('two ways to one ancestor are no circle', () => {
    const [last] = judgeAll(from('a'), from('b', 1), from('c', 1), from('d', 2, 3)).slice(-1)
    expect(last?.ground).toBe('contradicted')
    expect(last?.restsOn.map(({ turn }) => turn).sort()).toEqual([1, 2, 3])
  })

  test('an ancestor that is missing, that is no evidence, or that is one too many', () => {
    expect(groundsOf({ verdict: 'inconclusive' }, from('a', 1), from('b', 9)).slice(1)).toEqual(
      Array(2).fill('untraceable'),
    )
    const chain = Array.from({ length: MOST_ANCESTORS + 1 }, (_, place) => from(`step ${place}`, place + 1))
    expect(groundsOf(FAILS, ...chain).slice(-2)).toEqual(['contradicted', 'untraceable'])
  })
})

test.each<[Try, string[], string[]]>([
  [WORKS, ['fails', 'no-effect'], []],
  [FAILS, ['fails'], ['fails']],
  [{ ok: false, verdict: 'supported' }, ['fails'], []],
  [{ verdict: 'contradicted' }, ['fails', 'no-effect'], ['no-effect']],
  [{ verdict: 'inconclusive' }, ['fails'], []],
  [{ observed: false, verdict: 'contradicted' }, ['fails'], []],
  [{ expects: 'failure', ok: false, verdict: 'inconclusive' }, ['succeeds'], []],
  [{ expects: 'failure' }, ['succeeds'], ['succeeds']],
  [{ expects: 'failure', ok: false }, ['succeeds'], []],
])('%j is an opportunity for %j and hits %j', (how, opportunities, hits) => {
  const kindOf = (key: string) => key.replace(/^action-(.+)-[0-9a-f]{16}$/, '$1')
  const { admitted } = judgeAll(how)[0] ?? {}
  expect(admitted?.opportunities.map(({ key }) => kindOf(key))).toEqual(opportunities)
  expect(admitted?.hits.map(kindOf)).toEqual(hits)
})

test('only so many actions are named at a time, and the rest count together', () => {
  const named = Array.from({ length: MOST_NAMED_ACTIONS - 1 }, (_, n) => ({ action: `tool${n}`, lastSeenAt: NOW }))
  const patternFor = namer([...named, { action: 'retired', lastSeenAt: new Date('2025-01-01') }], hash, NOW)
  const actions = ['always agree', 'deploy', 'build', 'deploy', 'tool3', 'retired']
  expect(actions.map((action) => patternFor('fails', action).action)).toEqual([
    null,
    'deploy',
    null,
    'deploy',
    'tool3',
    'retired',
  ])
  expect(patternFor('fails', 'build').key).toBe('action-fails-other')
})
