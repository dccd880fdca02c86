import { unique } from '@/lib/common/collections'
import { permit, type Scope } from '@/lib/common/scope'
import { db } from '@/lib/db/client'
import { insertRows } from '@/lib/db/insert-rows'
import type { Step } from '@/lib/importers/otlp/step'
import { enqueue } from '../jobs'
import { WAITS } from './waiting'

// The caller holds the workspace's lock.

/** Outlines are dropped in rounds, not each at its own moment. */
const FORGETTING_SLACK_MS = 60_000

export interface HeldStep extends Step {
  heldAt: Date
  waits: boolean
}

/** The outlines of these traces' spans, in order of arrival. */
export function loadOutlines(scope: Scope, traceIds: string[]): Promise<HeldStep[]> {
  permit(scope, 'record')
  return db().$queryRaw<HeldStep[]>`
    SELECT "traceId", "spanId", outline, NULL::jsonb AS content, "heldAt", "dueAt" IS NOT NULL AS waits FROM "HeldSpan"
    WHERE "workspaceId" = ${scope.workspaceId}::uuid AND "traceId" = ANY(${traceIds}::text[])
    ORDER BY "heldAt", position`
}

/** Gives these steps their messages, which the table then no longer has. */
export async function takeContent(scope: Scope, steps: readonly HeldStep[]): Promise<void> {
  permit(scope, 'record')
  const waiting = new Map(steps.filter(({ waits }) => waits).map((step) => [step.traceId + step.spanId, step]))
  if (waiting.size === 0) return
  const { workspaceId } = scope
  const traceIds = unique([...waiting.values()].map(({ traceId }) => traceId))
  const rows = await db().$queryRaw<Omit<Step, 'outline'>[]>`
    SELECT "traceId", "spanId", content FROM "HeldSpan"
    WHERE "workspaceId" = ${workspaceId}::uuid AND "traceId" = ANY(${traceIds}::text[]) AND content IS NOT NULL`
  for (const { traceId, spanId, content } of rows) {
    const step = waiting.get(traceId + spanId)
    if (step) step.content = content
  }
  await db().$executeRaw`
    UPDATE "HeldSpan" SET content = NULL, "dueAt" = NULL
    WHERE "workspaceId" = ${workspaceId}::uuid AND "traceId" = ANY(${traceIds}::text[]) AND "dueAt" IS NOT NULL`
}

/** Adds new steps. Only those that wait keep their messages, and each trace's are all due at once. */
export async function holdSteps(scope: Scope, steps: readonly HeldStep[], due: Map<string, Date>): Promise<void> {
  permit(scope, 'record')
  const { workspaceId } = scope
  if (due.size > 0) {
    await db().$executeRaw`
      UPDATE "HeldSpan" AS held SET "dueAt" = due.at
      FROM unnest(${[...due.keys()]}::text[], ${[...due.values()].map((at) => at.toISOString())}::text[]::timestamp[])
        AS due (id, at)
      WHERE "workspaceId" = ${workspaceId}::uuid AND "traceId" = due.id AND held."dueAt" IS NOT NULL`
  }
  await insertRows(
    'HeldSpan',
    steps.map(({ traceId, spanId, outline, content, heldAt, waits }, position) => {
      const dueAt = (waits && due.get(traceId)) || null
      const kept: object | undefined = (dueAt && content) ?? undefined
      return { workspaceId, traceId, spanId, position, outline, content: kept, heldAt, dueAt }
    }),
  )
}

/** The traces that wait no longer than `time`, or all that wait. */
export async function dueTraceIds(scope: Scope, time: Date | null, most: number): Promise<string[]> {
  permit(scope, 'record')
  const due = await db().heldSpan.groupBy({
    by: ['traceId'],
    where: { workspaceId: scope.workspaceId, dueAt: time ? { lte: time } : { not: null } },
    orderBy: { _min: { heldAt: 'asc' } },
    take: most,
  })
  return due.map(({ traceId }) => traceId)
}

export async function forgetOldOutlines(scope: Scope, now: Date): Promise<void> {
  permit(scope, 'record')
  const heldAt = { lte: new Date(now.getTime() - WAITS.rememberedMs) }
  await db().heldSpan.deleteMany({ where: { workspaceId: scope.workspaceId, dueAt: null, heldAt } })
}

export async function forgetNames(scope: Scope): Promise<void> {
  permit(scope, 'steward')
  await db().$executeRaw`
    UPDATE "HeldSpan" SET outline = outline - ARRAY['conversationId', 'agent', 'service', 'model']
    WHERE "workspaceId" = ${scope.workspaceId}::uuid`
}

/** Sets the workspace's one job to when spans are next to be filed or forgotten. */
export async function scheduleFiling(scope: Scope): Promise<void> {
  permit(scope, 'record')
  const { workspaceId } = scope
  const { _min } = await db().heldSpan.aggregate({ where: { workspaceId }, _min: { dueAt: true, heldAt: true } })
  if (!_min.heldAt) return
  const forgetAt = new Date(_min.heldAt.getTime() + WAITS.rememberedMs + FORGETTING_SLACK_MS)
  await enqueue('file-spans', { workspaceId, id: workspaceId }, _min.dueAt ?? forgetAt)
}
