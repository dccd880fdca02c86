import { z } from 'zod'
import type { Dialect, UpstreamView } from '@/lib/client/views/connect'
import { baseUrlSchema } from '@/lib/common/address'
import { variablesFor } from '@/lib/common/default-workspace'
import { permit, type Scope } from '@/lib/common/scope'
import type { Agent } from '@/lib/conversations/agents'
import { announce } from '@/lib/db/changes'
import { db } from '@/lib/db/client'

export const dialectSchema = z.enum(['openai', 'anthropic'])

const upstreamUrlSchema = baseUrlSchema('https://api.openai.com/v1')

export const upstreamSchema = z.strictObject({ url: upstreamUrlSchema })

export function upstreamFromEnvironment(variables: Record<string, string | undefined> = process.env): string | null {
  return upstreamUrlSchema.safeParse(variables.ETHOGRAM_UPSTREAM_URL).data ?? null
}

export async function listUpstreams(scope: Scope): Promise<UpstreamView[]> {
  permit(scope, 'read')
  const stored = await db().upstream.findMany({ where: { workspaceId: scope.workspaceId } })
  return dialectSchema.options.map((dialect) => {
    const own = stored.find((upstream) => upstream.dialect === dialect)?.url
    const url = own ?? upstreamFromEnvironment(variablesFor(scope))
    return { dialect, url, fromEnvironment: url !== null && own === undefined }
  })
}

/** Anthropic's clients are given a base without `/v1` and add it themselves, so that is how providers publish theirs. */
function withVersion(dialect: Dialect, url: string): string {
  return dialect === 'anthropic' && !/^(\/.*)?\/v\d\w*$/.test(new URL(url).pathname) ? `${url}/v1` : url
}

export async function setUpstream(scope: Scope, dialect: Dialect, given: string | null): Promise<void> {
  permit(scope, 'instance')
  const url = given === null ? null : withVersion(dialect, given)
  const key = { workspaceId: scope.workspaceId, dialect }
  if (url === null) await db().upstream.deleteMany({ where: key })
  else await db().upstream.upsert({ where: { workspaceId_dialect: key }, create: { ...key, url }, update: { url } })
  await announce(scope, { topic: 'routing' })
}

export function briefedAgents(scope: Scope): Promise<Pick<Agent, 'id' | 'name'>[]> {
  permit(scope, 'read')
  const where = { workspaceId: scope.workspaceId, briefing: { isNot: null } }
  return db().agent.findMany({ where, select: { id: true, name: true } })
}

/** Whether the proxy adds the agent's edition to its system prompt. */
export async function setBriefed(scope: Scope, { id: agentId }: Agent, briefed: boolean): Promise<void> {
  permit(scope, 'steward')
  if (briefed) await db().briefing.createMany({ data: { agentId }, skipDuplicates: true })
  else await db().briefing.deleteMany({ where: { agentId } })
  await announce(scope, { topic: 'routing' })
}
