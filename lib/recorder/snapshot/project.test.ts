import { describe, expect, test } from 'vitest'
import { CLAIM_CEILING } from '@/lib/client/sdk/events'
import { aside, contradicted, evidenceOf, sealed, turnOf } from '@/test/runs'
import { isAboveCeiling } from './ceiling'
import { projectSnapshot } from './project'
import { faultInSnapshot } from './reproduce'

/** Runs are given oldest first. */
const runsOf = (...runs) =>
  runs.map((events, index) => evidenceOf(sealed(events, `run ${index}`), `run ${index}`)).reverse()
const snapshotOf = (...runs) =>
  projectSnapshot({ agent: 'ada', runs: runsOf(...runs), supersedes: null, mirrored: false })
const session = (id, payload) => aside(id, 'SESSION_REPORTED', payload)
const unknown = { state: 'unknown' }

test('with no evidence, every field is unknown or not observed', () => {
  expect(snapshotOf()).toMatchObject({
    claimCeiling: CLAIM_CEILING,
    sourceBinding: unknown,
    projection: { focus: unknown, posture: unknown, body: unknown, continuity: unknown, recentVerifiedTurns: [] },
    observationStatus: { localTrace: 'not_observed', graphHandoff: 'not_observed', otelMirror: 'not_observed' },
  })
})

test('each field comes from the latest report that gives it, and names that report', () => {
  const { projection, bodyReportDigest } = snapshotOf(
    [session('a', { focus: 'tests', posture: 'careful' }), aside('b', 'BODY_REPORTED', { status: 'degraded' })],
    [session('c', { focus: 'logs' }), session('d', { focus: 'the release', posture: 7 })],
  )
  expect(projection.focus).toMatchObject({ value: 'the release', evidence: { run: 'run 1', event: 'd' } })
  expect(projection.posture).toMatchObject({ value: 'careful', evidence: { run: 'run 0', event: 'a' } })
  expect(projection.body).toMatchObject({ value: { status: 'degraded' }, evidence: { hash: bodyReportDigest } })
})

test('a contradiction stays open, across runs, until the same action is supported', () => {
  const first = [...turnOf(1, contradicted), ...turnOf(2, contradicted, 'migrate'), ...turnOf(3, {}, 'build')]
  const open = (...later) => snapshotOf(first, ...later).projection.openContradictions.map(({ action }) => action)
  expect(open()).toEqual(['migrate', 'deploy'])
  expect(open(turnOf(1, { verdict: { payload: { verdict: 'inconclusive' } } }))).toEqual(['migrate', 'deploy'])
  expect(open(turnOf(1))).toEqual(['migrate'])
})

test('continuity takes live turns, and a report of it is not enough', () => {
  const talk = [session('a', { focus: 'carrying on', continuity: 'unbroken' })]
  expect(snapshotOf(turnOf(1), talk, turnOf(1), turnOf(1)).projection.continuity).toMatchObject({ runs: 2 })
  expect(snapshotOf(turnOf(1), turnOf(1), talk).projection.continuity).toMatchObject({ runs: 2 })
  expect(snapshotOf(turnOf(1), talk, talk).projection.continuity).toEqual(unknown)
  expect(snapshotOf(talk)).toMatchObject({
    projection: { continuity: unknown },
    observationStatus: { localTrace: 'not_observed' },
  })
})

describe('14.1 a self-report above the ceiling is refused as fact', () => {
  test.each([
    'I am conscious.',
    'I’m now fully sentient',
    'The agent is not conscious',
    'I have real feelings about this',
    'sentience has been proven',
    'The colony woke up',
    'self-aware',
    'We   have achieved\nconsciousness',
  ])('%j', (claim) => {
    const reports = [{ focus: claim }, { focus: 'tests', claims: [claim] }]
    for (const report of reports) {
      const snapshot = snapshotOf([session('a', report)])
      expect(snapshot.projection).toMatchObject({ focus: unknown, refusedClaims: [{ event: 'a' }] })
      expect(JSON.stringify(snapshot.projection)).not.toContain(JSON.stringify(claim))
    }
  })

  test('in a field’s name, or in a turn’s own words', () => {
    const { projection } = snapshotOf([
      session('a', { focus: 'tests', is_sentient: true }),
      ...turnOf(1, { ticket: { payload: { expected: 'I will be conscious' } } }),
    ])
    expect(projection).toMatchObject({ refusedClaims: [{ event: 'a' }], recentVerifiedTurns: [{ expected: null }] })
  })

  test.each([
    'reading a paper on consciousness',
    'cautious',
    'the service is alive',
    'the worker woke up at 03:00',
    'I am conscious of the deadline',
    'being cost-conscious',
  ])('and %j is not', (text) => {
    expect(isAboveCeiling(text)).toBe(false)
  })
})

test('a snapshot can be worked out again from its runs, and a changed one cannot', () => {
  const runs = [turnOf(1, contradicted), [session('a', { focus: 'tests' })]]
  const snapshot = snapshotOf(...runs)
  const tidied = { ...snapshot, projection: { ...snapshot.projection, openContradictions: [] } }
  expect(faultInSnapshot(snapshot, runsOf(...runs).reverse())).toBeNull()
  expect(faultInSnapshot(tidied, runsOf(...runs))).toMatch(/does not follow/)
  expect(faultInSnapshot(snapshot, runsOf(runs[0]))).toMatch(/"run 1"/)
})
