import { groupBy, unique } from '@/lib/common/collections'
import { permit, type Scope } from '@/lib/common/scope'
import { maskSecrets } from '@/lib/conversations/secrets'
import { workspaceHasher } from '@/lib/conversations/workspace-hasher'
import { withWorkspaceLock } from '@/lib/db/locks'
import { ADVICE, type Batch } from '@/lib/importers/otlp/batch'
import type { Step } from '@/lib/importers/otlp/step'
import { type Trace, tracesOf } from '@/lib/importers/otlp/trace'
import type { Body } from '@/lib/importers/parts'
import type { Settings } from '@/lib/settings/schema'
import { readSettings } from '@/lib/settings/store'
import { confined } from './confine'
import { countSpans, fileTraces, spentTraceIds } from './file-traces'
import { type HeldStep, holdSteps, loadOutlines, scheduleFiling, takeContent } from './held-spans'
import { adoptLateIds } from './late-id'
import { dueTime, needsFiling } from './waiting'

export interface Outcome {
  rejected: number
  /** What the sender should change, if anything. */
  warnings: string[]
}

/** What the store would not keep is not held either. Steps that will not wait lose it too, so that all compare alike. */
function fitToHold(step: Step, settings: Settings): Step {
  const fit = (bodies: Body[]): Body[] =>
    bodies.flatMap(({ from, parts: given }) => {
      const parts = given
        .filter(({ kind }) => settings.storeReasoning || kind !== 'reasoning')
        .map((part) => (settings.maskSecrets ? { ...part, text: maskSecrets(part.text).text } : part))
      return parts.length > 0 ? [{ from, parts }] : []
    })
  return step.content
    ? { ...step, content: { input: fit(step.content.input), output: fit(step.content.output) } }
    : step
}

function withoutRetries(steps: readonly Step[], held: readonly Step[]): Step[] {
  const seen = new Set(held.map(({ traceId, spanId }) => traceId + spanId))
  return steps.filter(({ traceId, spanId }) => !seen.has(traceId + spanId) && seen.add(traceId + spanId))
}

/** When each trace that must wait is due. */
function dueTimes(traces: readonly Trace[], steps: readonly HeldStep[], now: Date): Map<string, Date> {
  const waiting = groupBy(
    steps.filter(({ waits }) => waits),
    ({ traceId }) => traceId,
  )
  return new Map(
    traces.flatMap((trace) => {
      const own = waiting.get(trace.id) ?? []
      const due = dueTime(trace, own, own[0]?.heldAt ?? now, now)
      return due ? [[trace.id, due] as const] : []
    }),
  )
}

/** Files the traces that a request makes whole and holds the rest, all in one transaction. */
export function receiveBatch(scope: Scope, batch: Batch, now: Date): Promise<Outcome> {
  permit(scope, 'record')
  return withWorkspaceLock(scope, async () => {
    const settings = await readSettings(scope)
    const hash = await workspaceHasher(scope)
    const sent = await confined(scope, batch.steps, hash)
    const held = await loadOutlines(scope, unique(sent.map(({ traceId }) => traceId)))
    const fresh = withoutRetries(sent, held).map(
      (step): HeldStep => ({ ...fitToHold(step, settings), heldAt: now, waits: needsFiling(step) }),
    )
    const steps = [...held, ...fresh]
    const traces = tracesOf(steps)
    const freshIds = new Set(fresh.map(({ traceId }) => traceId))
    const touched = traces.filter(({ id }) => freshIds.has(id))

    const due = dueTimes(touched, steps, now)
    const waiting = touched.filter(({ id }) => due.has(id))
    for (const id of await spentTraceIds(scope, waiting, hash)) due.delete(id)
    const isReady = ({ traceId }: Step) => freshIds.has(traceId) && !due.has(traceId)

    await adoptLateIds(scope, touched, hash)
    await takeContent(scope, held.filter(isReady))
    await fileTraces(scope, steps.filter(isReady), hash, now)
    await holdSteps(scope, fresh, due)
    await scheduleFiling(scope)

    const truncated = fresh.filter(({ outline }) => outline.truncated).length
    await countSpans(scope, 'unreadable', batch.unreadable, now)
    await countSpans(scope, 'truncated', truncated, now)
    const warnings = [
      batch.unreadable > 0 && ADVICE.unreadable,
      truncated > 0 && ADVICE.truncated,
      traces.some((trace) => trace.uncaptured().length > 0) && ADVICE.noContent,
    ]
    return { rejected: batch.unreadable, warnings: warnings.filter((warning) => warning !== false) }
  })
}
