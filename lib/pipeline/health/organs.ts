import type { CycleCounts, Organs } from '@/lib/client/views/health'
import { DAY_MS } from '@/lib/common/days'
import type { Scope } from '@/lib/common/scope'
import { db } from '@/lib/db/client'

const DAYS = 30
const CAUSES_SHOWN = 5

interface Span {
  agent: { workspaceId: string }
  lately: { gte: Date }
}

async function inquisitor({ agent, lately }: Span): Promise<Organs['inquisitor']> {
  const run = { agent, lastEventAt: lately }
  return {
    quotes: await db().evidence.count({ where: { note: { agent, countedAt: lately } } }),
    rejected: await db().rejection.count({ where: { cycle: { agent, at: lately } } }),
    events: (await db().run.aggregate({ where: run, _sum: { length: true } }))._sum.length ?? 0,
    turns: await db().runTurn.count({ where: { run } }),
    verifiedTurns: await db().runTurn.count({ where: { run, verified: true } }),
  }
}

async function steward({ agent: { workspaceId }, lately }: Span): Promise<Organs['steward']> {
  return { deletions: await db().deletion.count({ where: { workspaceId, at: lately } }) }
}

async function innerEye({ agent, lately }: Span, now: Date): Promise<Organs['innerEye']> {
  const where = { agent, at: lately }
  const groups = await db().cycle.groupBy({ by: ['observer', 'outcome'], where, _count: true })
  const cycles = (['built_in', 'model'] as const).map((observer) => {
    const counts: CycleCounts = { observer, noted: 0, null: 0, quiet: 0, failed: 0 }
    for (const group of groups) if (group.observer === observer) counts[group.outcome] = group._count
    return counts
  })
  const causes = await db().cycle.groupBy({
    by: ['cause'],
    where: { ...where, outcome: 'failed' },
    _count: true,
    orderBy: { _count: { cause: 'desc' } },
    take: CAUSES_SHOWN,
  })
  const { _min } = await db().watch.aggregate({
    where: { observer: 'built_in', dueAt: { not: null }, agent: { ...agent, paused: false } },
    _min: { dueAt: true },
  })
  return {
    cycles,
    causes: causes.map(({ cause, _count }) => ({ cause: cause ?? 'Unknown', count: _count })),
    lagSeconds: Math.max(0, (now.getTime() - (_min.dueAt ?? now).getTime()) / 1000),
  }
}

export async function readOrgans({ workspaceId }: Scope, now: Date): Promise<Organs> {
  const span = { agent: { workspaceId }, lately: { gte: new Date(now.getTime() - DAYS * DAY_MS) } }
  return {
    days: DAYS,
    inquisitor: await inquisitor(span),
    steward: await steward(span),
    innerEye: await innerEye(span, now),
  }
}
