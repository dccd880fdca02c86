import { CLAIM_CEILING } from '@/lib/client/sdk/events'
import type { DecisionRecord, EvidenceLink, Finding, Snapshot, SnapshotTurn } from '@/lib/client/views/recorder'
import type { RecordedEvent } from '../event'
import { digestOf } from '../hashing'
import { readBodyReport, readSessionReport } from '../payloads'
import { holdsClaim, isAboveCeiling } from './ceiling'

export const SNAPSHOT_SCHEMA = 'ethogram-snapshot/1'
export const REPORT_TYPES = ['SESSION_REPORTED', 'BODY_REPORTED'] as const
export const BOUNDS = { runs: 20, reportsOfARun: 50, recentTurns: 10, contradictions: 20, refusedClaims: 20 } as const

export type LineageItem = Snapshot['sessionLineage'][number]

/** One run as evidence. Both lists run oldest first, and may leave out what cannot reach a snapshot. */
export interface RunEvidence extends LineageItem {
  records: readonly DecisionRecord[]
  /** Its reports and handoffs. */
  events: readonly RecordedEvent[]
}

export interface SnapshotInput {
  agent: string
  /** Latest first. */
  runs: readonly RunEvidence[]
  supersedes: string | null
  mirrored: boolean
}

interface Report {
  event: RecordedEvent
  link: EvidenceLink
}

export function isReport({ type }: Pick<RecordedEvent, 'type'>): boolean {
  return REPORT_TYPES.some((each) => each === type)
}

/** The heads fix all the content, so the id need hold none, and it confirms no guess at what was later erased. */
export function snapshotId(sessionLineage: readonly LineageItem[], supersedes: string | null): string {
  return digestOf({ schema: SNAPSHOT_SCHEMA, sessionLineage, supersedes })
}

function reportsOf({ run, events }: RunEvidence): Report[] {
  const latestFirst = events.filter(isReport).slice(-BOUNDS.reportsOfARun).reverse()
  return latestFirst.map((event) => ({ event, link: { run, event: event.id, turn: event.turn, hash: event.hash } }))
}

function latest<Value>(reports: readonly Report[], read: (event: RecordedEvent) => Value | null): Finding<Value> {
  for (const { event, link } of reports) {
    const value = read(event)
    if (value !== null) return { state: 'observed', value, evidence: link }
  }
  return { state: 'unknown' }
}

function bodyOf(event: RecordedEvent): { status: 'healthy' | 'degraded' | 'down'; detail?: string } | null {
  const { status, detail } = readBodyReport(event)
  return status && { status, ...(detail !== null && { detail }) }
}

function turnsOf({ run, records }: RunEvidence, matches: (record: DecisionRecord) => boolean): SnapshotTurn[] {
  const bounded = (text: string | null): string | null => (text !== null && isAboveCeiling(text) ? null : text)
  return records
    .filter(matches)
    .reverse()
    .map(({ turn, state, digest, action, expected, reason }) => {
      return { run, turn, state, digest, action: bounded(action), expected: bounded(expected), reason: bounded(reason) }
    })
}

/** An agent asks as a run begins, so the latest run breaks nothing by having no live turn yet. */
function continuityOf(runs: readonly RunEvidence[]): Snapshot['projection']['continuity'] {
  const evidence: SnapshotTurn[] = []
  for (const run of runs) {
    const [lastLive] = turnsOf(run, ({ live }) => live)
    if (lastLive) evidence.push(lastLive)
    else if (run !== runs[0]) break
  }
  return evidence.length > 0 ? { state: 'observed', runs: evidence.length, evidence } : { state: 'unknown' }
}

/** Only an action's latest decisive turn speaks for it. Nothing can put right a turn that names no action. */
function openContradictionsOf(runs: readonly RunEvidence[]): SnapshotTurn[] {
  const settled = new Set<string | null>()
  const isOpen = ({ action, state }: DecisionRecord): boolean => {
    if ((state !== 'supported' && state !== 'contradicted') || settled.has(action)) return false
    if (action !== null) settled.add(action)
    return state === 'contradicted'
  }
  return runs.flatMap((run) => {
    const open = new Set(run.records.toReversed().filter(isOpen))
    return turnsOf(run, (record) => open.has(record))
  })
}

const statusOf = (seen: boolean): 'observed' | 'not_observed' => (seen ? 'observed' : 'not_observed')

/** The one projection: the server and the verifier both call it. It consumes evidence, and can make none. */
export function projectSnapshot({ agent, runs, supersedes, mirrored }: SnapshotInput): Snapshot {
  const sessionLineage = runs.map(({ run, length, head }) => ({ run, length, head }))
  const reports = runs.flatMap(reportsOf)
  const refused = reports.filter(({ event }) => holdsClaim(event.payload))
  const accepted = (type: RecordedEvent['type']): Report[] =>
    reports.filter((report) => report.event.type === type && !refused.includes(report))
  const sessions = accepted('SESSION_REPORTED')
  const body = latest(accepted('BODY_REPORTED'), bodyOf)

  return {
    schema: SNAPSHOT_SCHEMA,
    id: snapshotId(sessionLineage, supersedes),
    supersedes,
    claimCeiling: CLAIM_CEILING,
    agent,
    sourceBinding: latest(sessions, (event) => readSessionReport(event).source),
    sessionLineage,
    bodyReportDigest: body.state === 'observed' ? body.evidence.hash : null,
    causalSpineDigest: digestOf(sessionLineage),
    projection: {
      focus: latest(sessions, (event) => readSessionReport(event).focus),
      posture: latest(sessions, (event) => readSessionReport(event).posture),
      body,
      continuity: continuityOf(runs),
      openContradictions: openContradictionsOf(runs).slice(0, BOUNDS.contradictions),
      recentVerifiedTurns: runs.flatMap((run) => turnsOf(run, ({ verified }) => verified)).slice(0, BOUNDS.recentTurns),
      refusedClaims: refused.slice(0, BOUNDS.refusedClaims).map(({ link }) => link),
    },
    observationStatus: {
      localTrace: statusOf(runs.some(({ records }) => records.some(({ live }) => live))),
      graphHandoff: statusOf(runs[0]?.events.some(({ type }) => type === 'HANDOFF_EMITTED') ?? false),
      otelMirror: statusOf(mirrored),
    },
  }
}
