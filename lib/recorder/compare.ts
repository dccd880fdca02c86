import type { Comparison, DecisionRecord, EventView } from '@/lib/client/views/recorder'
import { unique } from '@/lib/common/collections'
import type { Step } from './event'
import { canonical, digestOf } from './hashing'

/** What of a step is compared. Ids and times differ between any two runs, and are left out. */
export interface StepPrint extends Pick<Step, 'sequence' | 'type' | 'producer'> {
  /** Null if the payload was erased. */
  digest: string | null
}

export interface PrintedTurn {
  record: DecisionRecord
  steps: StepPrint[]
}

export interface Alignment extends Pick<Comparison, 'rows' | 'firstOtherAction' | 'uncompared'> {
  /** The first steps that differ. */
  parting: { row: number; left?: StepPrint; right?: StepPrint } | null
}

const MOST_PATHS = 20

export function printOf({ sequence, type, producer, payload }: Step): StepPrint {
  return { sequence, type, producer, digest: payload === undefined ? null : digestOf(payload) }
}

function paired<Item>(left: readonly Item[] = [], right: readonly Item[] = []): { left?: Item; right?: Item }[] {
  const length = Math.max(left.length, right.length)
  return Array.from({ length }, (_, index) => ({ left: left[index], right: right[index] }))
}

function isErased({ left, right }: { left?: StepPrint; right?: StepPrint }): boolean {
  return left?.digest === null || right?.digest === null
}

function differ({ left, right }: { left?: StepPrint; right?: StepPrint }): boolean {
  if (left?.type !== right?.type || left?.producer !== right?.producer) return true
  return !isErased({ left, right }) && left?.digest !== right?.digest
}

function actedOtherwise(left: DecisionRecord | null, right: DecisionRecord | null): boolean {
  if (!left || !right) return true
  if (left.actionDigest && right.actionDigest) return left.actionDigest !== right.actionDigest
  return left.action !== null && right.action !== null && left.action !== right.action
}

export function align(left: readonly PrintedTurn[], right: readonly PrintedTurn[]): Alignment {
  const alignment: Alignment = { rows: [], parting: null, firstOtherAction: null, uncompared: 0 }
  for (const [row, turns] of paired(left, right).entries()) {
    const steps = paired(turns.left?.steps, turns.right?.steps)
    const first = steps.findIndex(differ)
    const records = { left: turns.left?.record ?? null, right: turns.right?.record ?? null }
    alignment.rows.push({ ...records, differs: first >= 0 })
    if (actedOtherwise(records.left, records.right)) alignment.firstOtherAction ??= row
    if (alignment.parting) continue
    alignment.uncompared += steps.slice(0, first >= 0 ? first : undefined).filter(isErased).length
    if (first >= 0) alignment.parting = { row, ...steps[first] }
  }
  return alignment
}

function isContainer(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null
}

function pathsWithin(path: string, left: unknown, right: unknown): string[] {
  if (!isContainer(left) || !isContainer(right) || Array.isArray(left) !== Array.isArray(right)) {
    return canonical(left) === canonical(right) ? [] : [path]
  }
  return unique([...Object.keys(left), ...Object.keys(right)]).flatMap((key) => {
    const inner = Array.isArray(left) ? `${path}[${key}]` : `${path}.${key}`
    return Object.hasOwn(left, key) && Object.hasOwn(right, key) ? pathsWithin(inner, left[key], right[key]) : inner
  })
}

export function differingPaths(left: EventView | null, right: EventView | null): string[] {
  if (!left || !right) return []
  if (left.type !== right.type) return ['type']
  const inPayload = left.erased || right.erased ? [] : pathsWithin('payload', left.payload, right.payload)
  return [...(left.producer === right.producer ? [] : ['producer']), ...inPayload].slice(0, MOST_PATHS)
}
