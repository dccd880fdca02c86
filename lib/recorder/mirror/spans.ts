import type { DecisionRecord } from '@/lib/client/views/recorder'
import { VERSION } from '@/lib/common/version'
import { isStep, type Link } from '../event'
import { sha256 } from '../hashing'

export interface MirrorBatch {
  agent: string
  run: { id: string; name: string }
  events: readonly (Link & { hash: string })[]
  records: readonly DecisionRecord[]
}

const INTERNAL_SPAN = 1

function attributesOf(values: Record<string, string | number | boolean | null>): object[] {
  return Object.entries(values).flatMap(([key, value]): object[] => {
    if (value === null) return []
    if (typeof value === 'number') return [{ key, value: { intValue: String(value) } }]
    return [{ key, value: typeof value === 'string' ? { stringValue: value } : { boolValue: value } }]
  })
}

function turnAttributes(record?: DecisionRecord): object[] {
  if (!record) return []
  return attributesOf({
    'ethogram.turn.action': record.action,
    'ethogram.turn.state': record.state,
    'ethogram.turn.live': record.live,
    'ethogram.turn.verified': record.verified,
  })
}

/**
 * An OTLP/JSON request: a trace for the run, and a span for each event beneath its first parent. It holds no payload.
 * No span has an error status, so that no collector shows a verdict as a failure of the agent.
 */
export function traceRequestOf({ agent, run, events, records }: MirrorBatch): object {
  const traceId = run.id.replaceAll('-', '')
  const spanIdOf = (eventId: string): string => sha256(run.id + eventId).slice(0, 16)
  const byTurn = new Map(records.map((record) => [record.turn, record]))

  const spans = events.map((event) => {
    const [parentSpanId, ...others] = event.parents.map(spanIdOf)
    const time = String(BigInt(Math.max(Date.parse(event.at ?? event.receivedAt), 0)) * 1_000_000n)
    const own = attributesOf({
      'ethogram.run': run.name,
      'ethogram.turn': event.turn,
      'ethogram.producer': event.producer,
      'ethogram.event.id': event.id,
      'ethogram.event.sequence': event.sequence,
      'ethogram.event.hash': event.hash,
    })
    const closes = event.type === 'TURN_CLOSED' && isStep(event) ? byTurn.get(event.turn) : undefined
    return {
      ...{ traceId, spanId: spanIdOf(event.id), parentSpanId, name: event.type, kind: INTERNAL_SPAN },
      startTimeUnixNano: time,
      endTimeUnixNano: time,
      attributes: [...own, ...turnAttributes(closes)],
      links: others.map((spanId) => ({ traceId, spanId })),
    }
  })
  const scopeSpans = [{ scope: { name: 'ethogram.recorder', version: VERSION }, spans }]
  return { resourceSpans: [{ resource: { attributes: attributesOf({ 'service.name': agent }) }, scopeSpans }] }
}
