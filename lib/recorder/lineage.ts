import type { RecordedType } from '@/lib/client/views/recorder'
import type { RecordedEvent, Step } from './event'

/** The events that bear witness to a turn. Each is there only if it is the one that descends from the one before. */
export interface Lineage {
  ticket?: Step
  returned?: Step
  afterstate?: Step
  verdicts: Step[]
  /** Evidence is present, and does not fit together. Evidence that is only missing breaks nothing. */
  broken: boolean
  problems: string[]
}

const NAMES = {
  PREDICTION_TICKET_ISSUED: 'prediction ticket',
  SDK_RETURNED: 'return',
  AFTERSTATE_SEALED: 'sealed afterstate',
  SEMANTIC_VERDICT_ISSUED: 'verdict',
} satisfies Partial<Record<RecordedType, string>>

type WitnessType = keyof typeof NAMES

/** Parents come before their children in a chain, so one pass forward finds all. */
function descendantsOf(ancestor: Step, span: readonly RecordedEvent[]): Set<string> {
  const found = new Set<string>()
  for (const { id, parents } of span) {
    if (parents.some((parent) => parent === ancestor.id || found.has(parent))) found.add(id)
  }
  return found
}

/**
 * Reads no payload, so an erasure cannot change it.
 * `span` is the chain from the turn's first step to its last, since a line of descent may pass through other events.
 */
export function lineageOf(steps: readonly Step[], span: readonly RecordedEvent[]): Lineage {
  const lineage: Lineage = { verdicts: [], broken: false, problems: [] }
  function noteBreak(problem: string): void {
    lineage.broken = true
    lineage.problems.push(problem)
  }

  function following(type: WitnessType, ancestor?: Step): Step[] {
    const all = steps.filter((step) => step.type === type)
    if (all.length === 0) lineage.problems.push(`No ${NAMES[type]} was recorded.`)
    if (!ancestor) return all
    const descendants = descendantsOf(ancestor, span)
    const found = all.filter(({ id }) => descendants.has(id))
    const ancestorName = NAMES[ancestor.type as WitnessType]
    if (found.length < all.length) noteBreak(`A ${NAMES[type]} does not descend from the ${ancestorName}.`)
    return found
  }

  function theOne(type: WitnessType, ancestor?: Step): Step | undefined {
    const found = following(type, ancestor)
    if (found.length > 1) noteBreak(`It has ${found.length} ${NAMES[type]}s, where a turn has one.`)
    return found.length === 1 ? found[0] : undefined
  }

  lineage.ticket = theOne('PREDICTION_TICKET_ISSUED')
  lineage.returned = lineage.ticket && theOne('SDK_RETURNED', lineage.ticket)
  lineage.afterstate = lineage.returned && theOne('AFTERSTATE_SEALED', lineage.returned)
  if (lineage.afterstate) lineage.verdicts = following('SEMANTIC_VERDICT_ISSUED', lineage.afterstate)
  return lineage
}
