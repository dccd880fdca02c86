import type { HealthFacts, HealthView } from '@/lib/client/views/health'
import { may, permit, type Scope, workerScope } from '@/lib/common/scope'
import { readSpend } from '@/lib/models/budget'
import { readConnection } from '@/lib/models/connection-store'
import { readSettings } from '@/lib/settings/store'
import { isAnyWorkerAlive } from '../heartbeat'
import { listFailingJobs, readBacklog } from './backlog'
import { findingsOf } from './findings'
import { readInstance } from './instance'
import { readOrgans } from './organs'
import { readPasses } from './passes'

/** The launcher sets this for the web process, and leaves it empty with a server's database. */
const launchersFolder = (): string | null => process.env.ETHOGRAM_DATA || null

/** All but `instance` is about the caller's workspace alone. */
export async function readHealth(scope: Scope, now: Date, dataFolder = launchersFolder()): Promise<HealthView> {
  permit(scope, 'read')
  // What is due is asked just as the worker asks it, which a watcher may not.
  const asWorker = workerScope(scope.workspaceId)
  const spend = await readSpend(scope, now, (await readSettings(scope)).timeZone)
  const facts: HealthFacts = {
    now: now.toISOString(),
    working: await isAnyWorkerAlive(),
    backlog: await readBacklog(scope, now),
    passes: await readPasses(asWorker, now),
    failingJobs: await listFailingJobs(scope),
    spend: spend.items.length > 0 || (await readConnection(asWorker)) ? spend : null,
    organs: await readOrgans(scope, now),
    instance: may(scope.actor, 'instance') ? await readInstance(scope, dataFolder) : null,
  }
  return { ...facts, findings: findingsOf(facts) }
}
