import type { InstanceHealth } from '@/lib/client/views/health'
import { FAILURE_SITES, type FailureSite } from '@/lib/common/failures'
import { permit, type Scope } from '@/lib/common/scope'
import { db } from '@/lib/db/client'
import { freeBytesIn } from '@/lib/db/disk-space'
import { countLiveWorkers } from '../heartbeat'
import { listLifetimes } from '../lifetimes'

const LIFETIMES_SHOWN = 50

interface TallyRow {
  kind: 'failure' | 'refusal'
  site: string
  cause: string
  lastDay: number
  total: number
  lastAt: Date
}

function readTallies(): Promise<TallyRow[]> {
  return db().$queryRaw`
    SELECT kind, site, cause, sum(count)::float8 AS total, max("lastAt") AS "lastAt",
      coalesce(sum(count) FILTER (WHERE "lastAt" AT TIME ZONE 'UTC' > now() - interval '1 day'), 0)::float8 AS "lastDay"
    FROM "Tally" GROUP BY kind, site, cause ORDER BY max("lastAt") DESC, site, cause`
}

async function readStore(dataFolder: string | null): Promise<InstanceHealth['store']> {
  const store = await db().store.findFirst()
  const [size] = await db().$queryRaw<{ bytes: number }[]>`SELECT pg_database_size(current_database())::float8 AS bytes`
  return {
    id: store?.id ?? null,
    createdAt: store?.createdAt.toISOString() ?? null,
    embedded: dataFolder !== null,
    bytes: size?.bytes ?? 0,
    freeBytes: dataFolder === null ? null : freeBytesIn(dataFolder),
  }
}

/** `dataFolder` is where the embedded database lies, and null for a server's. */
export async function readInstance(scope: Scope, dataFolder: string | null): Promise<InstanceHealth> {
  permit(scope, 'instance')
  const tallies = await readTallies()
  const workers = await countLiveWorkers()
  return {
    store: await readStore(dataFolder),
    workers,
    starts: await db().lifetime.count(),
    lost: Math.max(0, (await db().lifetime.count({ where: { signedOff: false } })) - workers),
    lifetimes: await listLifetimes(LIFETIMES_SHOWN),
    failures: tallies
      .filter(({ kind }) => kind === 'failure')
      .map(({ site, cause, lastDay, total, lastAt }) => {
        const what = FAILURE_SITES[site as FailureSite] ?? site
        return { site, what, cause, lastDay, total, lastAt: lastAt.toISOString() }
      }),
    refusals: tallies
      .filter(({ kind }) => kind === 'refusal')
      .map(({ cause, lastDay, total }) => ({ cause, lastDay, total })),
  }
}
