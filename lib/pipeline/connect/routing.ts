// What the proxy needs for each call, kept in memory so that no call waits for the database.
import { localScope, localUserIn } from '@/lib/access/workspaces'
import type { Dialect } from '@/lib/client/views/connect'
import type { Change } from '@/lib/common/change'
import { perProcess } from '@/lib/common/per-process'
import type { Scope } from '@/lib/common/scope'
import { untilDone } from '@/lib/common/until-done'
import { firstIdOf } from '@/lib/conversations/agents'
import { subscribeToInstance } from '@/lib/db/changes'
import { db } from '@/lib/db/client'
import { type Briefing, loadBriefing } from '@/lib/self-model/briefing'
import { briefedAgents, listUpstreams } from './proxy-settings'

const TOPICS: Change['topic'][] = ['routing', 'self-model', 'everything']

interface Routing {
  upstreams: Map<Dialect, string | null>
  /** The agent that each later name's id stands for. */
  aliases: Map<string, string>
  /** By agent. */
  briefings: Map<string, Briefing>
}

const state = perProcess('routing', () => ({ byWorkspace: new Map<string, Routing>(), loading: Promise.resolve() }))

async function routingOf(scope: Scope): Promise<Routing> {
  const upstreams = new Map((await listUpstreams(scope)).map(({ dialect, url }) => [dialect, url]))
  const aliases = await db().agentAlias.findMany({ where: { workspaceId: scope.workspaceId } })
  const briefings = new Map<string, Briefing>()
  for (const { id } of await briefedAgents(scope)) briefings.set(id, await loadBriefing(scope, id))
  return { upstreams, briefings, aliases: new Map(aliases.map(({ id, agentId }) => [id, agentId])) }
}

async function load(only: string | undefined): Promise<void> {
  const workspaces = await db().workspace.findMany({ where: { id: only }, select: { id: true } })
  const loaded = only ? state.byWorkspace : new Map<string, Routing>()
  for (const { id } of workspaces) loaded.set(id, await routingOf(localUserIn(id)))
  state.byWorkspace = loaded
}

/** Loads one workspace, or all. One load at a time, so that an older one cannot finish last. */
export function refreshRouting(workspaceId?: string): Promise<void> {
  const next = (): Promise<void> => load(workspaceId)
  state.loading = state.loading.then(next, next)
  return state.loading
}

/** Loads the routing when the web process starts, and keeps it current from then on. */
export async function followRouting(): Promise<void> {
  await untilDone('routing', async () => {
    await localScope(new Date())
    await subscribeToInstance(({ topic }, workspaceId) => {
      if (TOPICS.includes(topic)) void untilDone('routing', () => refreshRouting(workspaceId ?? undefined))
    })
  })
  await untilDone('routing', refreshRouting)
}

export function upstreamFor({ workspaceId }: Scope, dialect: Dialect): string | null {
  return state.byWorkspace.get(workspaceId)?.upstreams.get(dialect) ?? null
}

/** The id that a name, past or present, stands for. */
export function routedAgentId(scope: Scope, name: string): string {
  const id = firstIdOf(scope, name)
  return state.byWorkspace.get(scope.workspaceId)?.aliases.get(id) ?? id
}

export function briefingFor({ workspaceId }: Scope, agentId: string): Briefing | null {
  return state.byWorkspace.get(workspaceId)?.briefings.get(agentId) ?? null
}
