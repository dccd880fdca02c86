import { v5 as derivedId } from 'uuid'
import { z } from 'zod'
import type { AgentView, List } from '@/lib/client/api'
import { EthogramError } from '@/lib/common/errors'
import { permit, permitAgent, type Scope } from '@/lib/common/scope'
import { storable } from '@/lib/common/text'
import { db } from '@/lib/db/client'
import { type Page, pageOf, readCursor } from '@/lib/db/paging'

export const agentNameSchema = z
  .string()
  .trim()
  .min(1, 'An agent needs a name')
  .max(100, 'An agent’s name has at most 100 characters')
  .refine((name) => name.isWellFormed() && !/\p{Cc}/u.test(name), 'An agent’s name cannot hold control characters')
  .refine((name) => name !== '.' && name !== '..', 'An agent’s name must be usable in an address')
  .transform((name) => name.normalize())

/** An agent that was looked up in the caller's workspace. Functions that take one need not check that again. */
export type Agent = AgentView

export const AGENT_FIELDS = { id: true, name: true, sample: true, paused: true } as const

export async function findAgent(scope: Scope, name: string): Promise<Agent> {
  permit(scope, 'read-edition', 'read-figures')
  const agent = await db().agent.findUnique({
    where: { workspaceId_name: { workspaceId: scope.workspaceId, name: storable(name).normalize() } },
    select: AGENT_FIELDS,
  })
  permitAgent(scope, agent?.id ?? firstIdOf(scope, name.toWellFormed().normalize()))
  if (!agent) throw new EthogramError('not_found', `There is no agent named "${name}".`)
  return agent
}

export function agentsOf(scope: Scope, ids?: readonly string[]): Promise<Agent[]> {
  permit(scope, 'read-figures')
  return db().agent.findMany({
    where: { workspaceId: scope.workspaceId, id: ids && { in: [...ids] } },
    select: AGENT_FIELDS,
    orderBy: { name: 'asc' },
  })
}

export async function listAgents(scope: Scope, page: Page): Promise<List<Agent>> {
  permit(scope, 'read-figures')
  const agents = await db().agent.findMany({
    where: { workspaceId: scope.workspaceId, name: { gt: readCursor(page, agentNameSchema) } },
    select: AGENT_FIELDS,
    orderBy: { name: 'asc' },
    take: page.limit + 1,
  })
  return pageOf(agents, page, (agent) => agent.name)
}

export function firstIdOf(scope: Scope, name: string): string {
  return derivedId(name, scope.workspaceId)
}

/**
 * The id that each name stands for, whether or not that agent exists yet. The same name always gives the same id, so
 * tombstones still match after an agent is deleted, and a renamed agent also answers to its earlier names.
 * Every way of recording comes through here, so this is where an agent's token is kept to its own names.
 */
export async function agentIdsFor(scope: Scope, names: readonly string[]): Promise<Map<string, string>> {
  permit(scope, 'record')
  const derived = names.map((name) => [name, firstIdOf(scope, name)] as const)
  const aliases = await db().agentAlias.findMany({ where: { id: { in: derived.map(([, id]) => id) } } })
  const ids = new Map(derived.map(([name, id]) => [name, aliases.find((alias) => alias.id === id)?.agentId ?? id]))
  for (const id of ids.values()) permitAgent(scope, id)
  return ids
}

/** Naming an agent creates it. Resolves to the ids of those that were new. */
export async function ensureAgents(scope: Scope, agents: Omit<Agent, 'paused'>[], now: Date): Promise<string[]> {
  permit(scope, 'record')
  const data = agents.map((agent) => ({ ...agent, workspaceId: scope.workspaceId, createdAt: now }))
  const created = await db().agent.createManyAndReturn({ data, skipDuplicates: true, select: { id: true } })
  return created.map(({ id }) => id)
}

export const agentChangeSchema = z.strictObject({ name: agentNameSchema, paused: z.boolean() }).partial()

export type AgentChange = z.infer<typeof agentChangeSchema>

/** The caller holds the workspace's lock. */
export async function updateAgent(scope: Scope, agent: Agent, change: AgentChange): Promise<Agent> {
  permit(scope, 'steward')
  const { workspaceId } = scope
  const { name = agent.name } = change
  if (name !== agent.name) {
    if (await db().agent.count({ where: { workspaceId, name } })) {
      throw new EthogramError('conflict', `There is already an agent named "${name}".`)
    }
    const alias = { id: firstIdOf(scope, name), workspaceId, agentId: agent.id }
    await db().agentAlias.upsert({ where: { id: alias.id }, create: alias, update: alias })
  }
  return db().agent.update({ where: { id: agent.id }, data: change, select: AGENT_FIELDS })
}
