import { reasonOf } from '../refusal'
import { logSteps } from './log-steps'
import type { Signal } from './protobuf'
import { type Entry, entriesOf, logRecordOf, spanOf } from './request'
import { type Step, stepOf } from './step'

/** One export request, read. */
export interface Batch {
  steps: Step[]
  /** How many spans or log records were left out. */
  unreadable: number
}

export const ADVICE = {
  noContent:
    'Model calls came without their messages, so content capture seems to be off. Set OTEL_INSTRUMENTATION_GENAI_CAPTURE_MESSAGE_CONTENT=true (SPAN_ONLY with the latest GenAI conventions), and export logs too if the messages are log events. With OpenLLMetry set TRACELOOP_TRACE_CONTENT=true, with OpenInference unset the OPENINFERENCE_HIDE_* variables, and with the AI SDK leave recordInputs and recordOutputs on.',
  truncated:
    'The sender cut model calls short, so messages may be missing. Raise OTEL_ATTRIBUTE_COUNT_LIMIT and OTEL_ATTRIBUTE_VALUE_LENGTH_LIMIT.',
  unreadable:
    'Spans or log records were left out for lack of a valid trace id and span id, or for values nested too deeply.',
} as const

/** One bad entry costs no other. */
function readEach<Item>(entries: readonly Entry[], read: (entry: Entry) => Item | null): Item[] {
  return entries.flatMap((entry) => {
    try {
      return read(entry) ?? []
    } catch (error) {
      // Throws again unless the data is at fault.
      reasonOf(error)
      return []
    }
  })
}

/** Reads a request in OTLP's JSON shape, or refuses it if it has another. */
export function batchOf(request: unknown, signal: Signal): Batch {
  const entries = entriesOf(request, signal)
  if (signal === 'logs') {
    const records = readEach(entries, logRecordOf)
    return { steps: logSteps(records), unreadable: entries.length - records.length }
  }
  const steps = readEach(entries, (entry) => {
    const span = spanOf(entry)
    return span && stepOf(span)
  })
  return { steps, unreadable: entries.length - steps.length }
}
