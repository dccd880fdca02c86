import { v7 as newId } from 'uuid'
import { EthogramError } from '@/lib/common/errors'
import { permit, type Scope } from '@/lib/common/scope'
import { storable } from '@/lib/common/text'
import { VERSION } from '@/lib/common/version'
import type { Agent } from '@/lib/conversations/agents'
import { findTombstones } from '@/lib/conversations/tombstones'
import { workspaceHasher } from '@/lib/conversations/workspace-hasher'
import { db } from '@/lib/db/client'
import type { Prisma, Run } from '@/lib/db/generated/client'
import { headerOf, startOf } from './chain'

/** A run that was looked up in the caller's workspace. Functions that take one need not check that again. */
export type { Run }

type Owner = Pick<Agent, 'id' | 'name'>

function runNamed(agent: Owner, name: string): Promise<Run | null> {
  return db().run.findUnique({ where: { agentId_name: { agentId: agent.id, name: storable(name) } } })
}

export async function findRun(scope: Scope, agent: Owner, name: string): Promise<Run> {
  permit(scope, 'read')
  const run = await runNamed(agent, name)
  if (!run) throw new EthogramError('not_found', `${agent.name} has no run named "${name}".`)
  return run
}

async function tombstonesOf(scope: Scope, runs: readonly Pick<Run, 'agentId' | 'name'>[]): Promise<string[]> {
  const hash = await workspaceHasher(scope)
  return runs.map(({ agentId, name }) => hash('run', agentId, name))
}

/** Naming a run creates it, unless a steward has deleted it. `restore` is the steward's wish to have it back. */
export async function openRun(scope: Scope, agent: Owner, name: string, restore: boolean, now: Date): Promise<Run> {
  permit(scope, restore ? 'steward' : 'record')
  const known = await runNamed(agent, name)
  if (known) return known
  const identity = { agentId: agent.id, name }
  if (!restore && (await findTombstones(scope, await tombstonesOf(scope, [identity]))).size > 0) {
    throw new EthogramError('deleted', 'A steward deleted this run. Record under a new name.')
  }
  const source = { ethogram: VERSION, runtime: `node ${process.versions.node}` }
  const header = headerOf({ agent: agent.name, run: name, source })
  const data = { ...identity, ...startOf(header), id: newId(), header, startedAt: now, lastEventAt: now }
  return db().run.create({ data })
}

/** Leaves tombstones, so that a recorder which still holds a run's events cannot bring it back. */
export async function deleteRuns(scope: Scope, which: Prisma.RunWhereInput): Promise<void> {
  permit(scope, 'steward')
  const { workspaceId } = scope
  const where = { ...which, agent: { workspaceId } }
  const hashes = await tombstonesOf(scope, await db().run.findMany({ where, select: { agentId: true, name: true } }))
  await db().tombstone.createMany({ data: hashes.map((hash) => ({ workspaceId, hash })), skipDuplicates: true })
  await db().run.deleteMany({ where })
}
