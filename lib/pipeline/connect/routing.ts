// What the proxy needs for each call, kept in memory so that no call waits for the database.
import { setTimeout as sleep } from 'node:timers/promises'
import { localScope } from '@/lib/access/workspaces'
import type { Dialect } from '@/lib/client/views/connect'
import type { Change } from '@/lib/common/change'
import { log } from '@/lib/common/log'
import { perProcess } from '@/lib/common/per-process'
import type { Scope } from '@/lib/common/scope'
import { firstIdOf } from '@/lib/conversations/agents'
import { subscribe } from '@/lib/db/changes'
import { db } from '@/lib/db/client'
import { type Briefing, loadBriefing } from '@/lib/self-model/briefing'
import { briefedAgents, listUpstreams, upstreamFromEnvironment } from './proxy-settings'

const TOPICS: Change['topic'][] = ['routing', 'self-model', 'everything']
const RETRY_MS = 1000

interface Routing {
  scope: Scope
  upstreams: Map<Dialect, string | null>
  /** Under the id that each of a briefed agent's names, past or present, stands for. */
  briefings: Map<string, Briefing>
}

const state = perProcess('routing', () => ({ routing: null as Routing | null, loading: Promise.resolve() }))

async function load(): Promise<void> {
  const scope = await localScope(new Date())
  const upstreams = new Map((await listUpstreams(scope)).map(({ dialect, url }) => [dialect, url]))
  const aliases = await db().agentAlias.findMany({ where: { workspaceId: scope.workspaceId } })
  const briefings = new Map<string, Briefing>()
  for (const { id } of await briefedAgents(scope)) {
    const briefing = await loadBriefing(scope, id)
    if (!aliases.some((alias) => alias.id === id)) briefings.set(id, briefing)
    for (const alias of aliases.filter(({ agentId }) => agentId === id)) briefings.set(alias.id, briefing)
  }
  state.routing = { scope, upstreams, briefings }
}

/** One load at a time, so that an older one cannot finish last. */
export function refreshRouting(): Promise<void> {
  state.loading = state.loading.then(load, load)
  return state.loading
}

async function untilDone(work: () => Promise<unknown>): Promise<void> {
  for (;;) {
    try {
      await work()
      return
    } catch (error) {
      log.warn({ error }, 'the proxy could not read its routing')
      await sleep(RETRY_MS, undefined, { ref: false })
    }
  }
}

/** Loads the routing when the web process starts, and keeps it current from then on. */
export async function followRouting(): Promise<void> {
  await untilDone(async () => {
    await subscribe(await localScope(new Date()), ({ topic }) => {
      if (TOPICS.includes(topic)) void untilDone(refreshRouting)
    })
  })
  await untilDone(refreshRouting)
}

export function upstreamFor(dialect: Dialect): string | null {
  return state.routing ? (state.routing.upstreams.get(dialect) ?? null) : upstreamFromEnvironment()
}

export function briefingFor(agent: string): Briefing | null {
  const { routing } = state
  return routing?.briefings.get(firstIdOf(routing.scope, agent)) ?? null
}
