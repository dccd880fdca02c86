import type { Finding, HealthView, InstanceHealth, WorkspaceHealth } from '@/lib/client/views/health'
import { may, permit, type Scope, workerScope } from '@/lib/common/scope'
import { db } from '@/lib/db/client'
import { readSpend } from '@/lib/models/budget'
import { readConnection } from '@/lib/models/connection-store'
import { readSettings } from '@/lib/settings/store'
import { countExpiring } from '@/lib/stewardship/retention/due'
import { isAnyWorkerAlive } from '../heartbeat'
import { listFailingJobs, readBacklog } from './backlog'
import { gravestFirst, NO_WORKER } from './findings'
import { readInstance } from './instance'
import { aboutInstance } from './instance-findings'
import { readOrgans } from './organs'
import { readPasses } from './passes'
import { readRecorder } from './recorder'
import { aboutWorkspace } from './workspace-findings'

/** The instance and each of its workspaces, for whoever runs it. */
export interface Survey {
  instance: InstanceHealth
  workspaces: (WorkspaceHealth & { id: string; name: string })[]
  findings: Finding[]
}

/** The launcher sets this for the web process, and leaves it empty with a server's database. */
const launchersFolder = (): string | null => process.env.ETHOGRAM_DATA || null

/** What is due is asked just as the worker asks it, which a watcher may not. */
async function readWorkspace(workspaceId: string, now: Date): Promise<WorkspaceHealth> {
  const scope = workerScope(workspaceId)
  const settings = await readSettings(scope)
  const spend = await readSpend(scope, now, settings.timeZone)
  return {
    backlog: await readBacklog(scope, now),
    passes: await readPasses(scope, now),
    failingJobs: await listFailingJobs(scope),
    spend: spend.items.length > 0 || (await readConnection(scope)) ? spend : null,
    organs: await readOrgans(scope, now),
    recorder: await readRecorder(scope),
    turnsPastRetention: (await countExpiring(scope, settings, now))?.waiting ?? 0,
  }
}

/** All but `instance` is about the caller's workspace alone. */
export async function readHealth(scope: Scope, now: Date): Promise<HealthView> {
  permit(scope, 'read')
  const working = await isAnyWorkerAlive()
  const workspace = await readWorkspace(scope.workspaceId, now)
  const instance = may(scope.actor, 'instance') ? await readInstance(scope, launchersFolder()) : null
  const findings = gravestFirst([
    ...(working ? [] : [NO_WORKER]),
    ...aboutWorkspace(workspace, working, now),
    ...(instance ? aboutInstance(instance, now) : []),
  ])
  return { now: now.toISOString(), working, ...workspace, instance, findings }
}

export async function readSurvey(scope: Scope, now: Date, dataFolder = launchersFolder()): Promise<Survey> {
  const instance = await readInstance(scope, dataFolder)
  const working = instance.workers > 0
  const all = await db().workspace.findMany({ select: { id: true, name: true }, orderBy: { createdAt: 'asc' } })
  const workspaces: Survey['workspaces'] = []
  const findings = [...(working ? [] : [NO_WORKER]), ...aboutInstance(instance, now)]
  for (const { id, name } of all) {
    const health = await readWorkspace(id, now)
    workspaces.push({ id, name, ...health })
    const place = all.length > 1 ? `, in ${name}` : ''
    findings.push(...aboutWorkspace(health, working, now).map((each) => ({ ...each, title: each.title + place })))
  }
  return { instance, workspaces, findings: gravestFirst(findings) }
}
