import type { Step } from '@/lib/importers/otlp/step'
import type { Trace } from '@/lib/importers/otlp/trace'

/** Each is listed in docs/opentelemetry.md. */
export const WAITS = {
  /** For spans that have ended and are on their way. Exporters send every 5 seconds by default. */
  briefMs: 15_000,
  /** After a span's end, for a parent that may still be running. */
  patientMs: 120_000,
  longestMs: 600_000,
  /** How long a span's outline is kept for the rest of its trace. */
  rememberedMs: 3_600_000,
} as const

type Wait = 'none' | 'brief' | 'patient'

/** A model call with no messages waits too, since log records may bring them. */
export function needsFiling({ content, outline }: Step): boolean {
  return content !== null || outline.role === 'model'
}

function waitOf(trace: Trace, step: Step): Wait {
  const isEvent = step.outline.role === 'event'
  const span = (isEvent && trace.span(step.outline.parentId)) || step
  const { role, captured, answered } = span.outline
  if (isEvent && captured && !answered) return 'patient'

  const line = trace.lineage(span)
  const top = (line.at(-1) as Step).outline
  if (top.parentId !== null) {
    const isNamed = trace.conversationIdOf(span) !== null && line.some(({ outline }) => outline.agent)
    return isNamed || top.hasRemoteParent ? 'brief' : 'patient'
  }
  // A wrapper or a tool that came ahead of its trace's model calls says less than they will.
  return (role === 'model' && captured) || trace.hasAnsweredCall ? 'none' : 'brief'
}

/** When a trace's waiting steps are to be filed if nothing more comes. Null if they can be filed now. */
export function dueTime(trace: Trace, waiting: readonly Step[], heldSince: Date, now: Date): Date | null {
  const waits = new Set(waiting.map((step) => waitOf(trace, step)))
  if (!waits.has('brief') && !waits.has('patient')) return null
  const lastEnd = trace.steps.reduce((latest, { outline }) => Math.max(latest, outline.end ?? 0), 0)
  const patientUntil = waits.has('patient') ? Math.min(lastEnd, now.getTime()) + WAITS.patientMs : 0
  const due = Math.min(Math.max(now.getTime() + WAITS.briefMs, patientUntil), heldSince.getTime() + WAITS.longestMs)
  return due > now.getTime() ? new Date(due) : null
}
