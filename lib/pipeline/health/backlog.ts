import type { Backlog, FailingJobView } from '@/lib/client/views/health'
import type { Scope } from '@/lib/common/scope'
import { db } from '@/lib/db/client'
import type { Prisma } from '@/lib/db/generated/client'

const WORK: Record<string, string> = {
  'tend-agent': 'Observing and consolidating',
  'tend-model': 'The model observer of',
  'ask-for-proposals': 'Asking for proposals on',
  'read-import': 'Reading',
  'file-spans': 'Filing held spans',
  'drain-mirror': 'Sending to the recorder’s mirror',
  'expire-text': 'Erasing expired text',
}

export async function readBacklog({ workspaceId }: Scope, now: Date): Promise<Backlog> {
  const [jobs] = await db().$queryRaw<Pick<Backlog, 'waiting' | 'running' | 'longestWaitSeconds'>[]>`
    SELECT count(*) FILTER (WHERE locked_at IS NULL)::int AS waiting, count(locked_at)::int AS running,
      coalesce(max(extract(epoch FROM present - greatest(run_at, least(created_at, present))))
        FILTER (WHERE locked_at IS NULL), 0)::float8 AS "longestWaitSeconds"
    FROM graphile_worker._private_jobs, (SELECT ${now.toISOString()}::text::timestamptz AS present) clock
    WHERE payload->>'workspaceId' = ${workspaceId}
      AND (locked_at IS NOT NULL OR (run_at <= present AND attempts < max_attempts))`
  const watches = (where: Prisma.WatchWhereInput): Promise<number> =>
    db().watch.count({ where: { ...where, agent: { workspaceId, paused: false } } })
  const unread = { dueAt: { not: null }, arrivedThrough: { gt: db().watch.fields.consideredThrough } }
  return {
    waiting: 0,
    running: 0,
    longestWaitSeconds: 0,
    ...jobs,
    toObserve: await watches({ observer: 'built_in', ...unread }),
    toReplay: await watches({ observer: 'built_in', importId: { not: null } }),
    forModel: await watches({ observer: 'model', dueAt: { lte: now } }),
    imports: await db().import.count({
      where: { workspaceId, status: { in: ['queued', 'reading', 'observing', 'consolidating'] } },
    }),
  }
}

export async function listFailingJobs({ workspaceId }: Scope): Promise<FailingJobView[]> {
  const jobs = await db().failingJob.findMany({ where: { workspaceId }, orderBy: { failedAt: 'desc' } })
  const where = { workspaceId, id: { in: jobs.map(({ subjectId }) => subjectId) } }
  const agents = await db().agent.findMany({ where, select: { id: true, name: true } })
  const imports = await db().import.findMany({ where, select: { id: true, filename: true } })
  const subjects = new Map([
    ...agents.map(({ id, name }) => [id, name] as const),
    ...imports.map(({ id, filename }) => [id, filename] as const),
  ])
  return jobs.map(({ name, subjectId, cause, failures, failedAt, retryAt }) => ({
    name,
    id: subjectId,
    what: [WORK[name] ?? name, subjects.get(subjectId)].filter(Boolean).join(' '),
    cause,
    failures,
    failedAt: failedAt.toISOString(),
    retryAt: retryAt?.toISOString() ?? null,
  }))
}
