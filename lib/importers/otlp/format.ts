import { hasherFor } from '@/lib/conversations/identity'
import type { IncomingConversation } from '@/lib/conversations/incoming'
import { isFields } from '../fields'
import type { Format, Reading, RecordReader } from '../formats/format'
import { LIMITS } from '../limits'
import { charactersIn } from '../parts'
import { ADVICE, batchOf } from './batch'
import { callsOf } from './calls'
import { cluesOf } from './clues'
import type { Signal } from './protobuf'
import { LEVELS } from './request'
import type { Step } from './step'
import { Threader } from './threader'
import { tracesOf } from './trace'
import { field } from './values'

/** Counted for each span beside its text. */
const STEP_OVERHEAD = 400
const NO_CALLS = 'These traces hold no model calls in the GenAI, OpenInference, OpenLLMetry or AI SDK conventions.'

/** These clues never leave memory. */
const hash = hasherFor('')

/** A whole request, Tempo's `{trace: request}`, or one resource of a request that is read piece by piece. */
function requestIn(value: unknown): { signal: Signal; request: unknown } | null {
  if (!isFields(value)) return null
  const request = isFields(value.trace) ? value.trace : value
  for (const signal of ['traces', 'logs'] as const) {
    const [resources, scopes] = LEVELS[signal]
    const has = (names: readonly string[]) => names.some((name) => Array.isArray(field(request, name)))
    if (has(resources)) return { signal, request }
    if (has(scopes)) return { signal, request: { [resources[0]]: [request] } }
  }
  return null
}

function sizeOf({ content }: Step): number {
  return STEP_OVERHEAD + (content ? charactersIn([...content.input, ...content.output]) : 0)
}

/** Holds spans to the end of the file, since a trace's root and a conversation's first call may come last. */
class TraceReader implements RecordReader {
  private readonly threader = new Threader()
  private readonly held = new Map<string, Step>()
  private characters = 0
  private hasCalls = false

  constructor(private readonly reading: Reading) {}

  add(value: unknown): IncomingConversation[] {
    const { request, signal } = requestIn(value) ?? { request: value, signal: 'traces' }
    const { steps, unreadable } = batchOf(request, signal)
    if (unreadable > 0) this.reading.note(ADVICE.unreadable)
    if (steps.some(({ outline }) => outline.truncated)) this.reading.note(ADVICE.truncated)
    for (const step of steps) {
      this.held.set(step.traceId + step.spanId, step)
      this.characters += sizeOf(step)
    }
    // The later half may still lack their roots. A conversation's instalments are joined by its id.
    return this.characters > LIMITS.logCharacters ? this.release(0.5) : []
  }

  finish(): IncomingConversation[] {
    const conversations = this.release(1)
    if (!this.hasCalls) this.reading.note(NO_CALLS)
    return conversations
  }

  private release(share: number): IncomingConversation[] {
    const all = tracesOf(this.held.values())
    const traces = all.slice(0, Math.ceil(all.length * share))
    for (const step of traces.flatMap(({ steps }) => steps)) this.held.delete(step.traceId + step.spanId)
    this.characters = [...this.held.values()].reduce((sum, step) => sum + sizeOf(step), 0)

    const calls = traces.flatMap((trace) => callsOf(trace, this.reading.options.agent))
    const isCaptureOff = traces.some((trace) => trace.uncaptured().length > 0)
    if (isCaptureOff) this.reading.note(ADVICE.noContent)
    this.threader.fileAll(calls.map((call) => cluesOf(call, hash)))
    const conversations = this.threader.threads.flatMap((thread) => thread.take() ?? [])
    this.hasCalls ||= isCaptureOff || conversations.length > 0
    return conversations
  }
}

export const otlp: Format = {
  key: 'otlp',
  label: 'OpenTelemetry traces',
  recognises: (value) => requestIn(value) !== null,
  open: (reading) => new TraceReader(reading),
}
