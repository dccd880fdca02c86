import type { ConnectionChange, ConnectionView, ModelLimits } from '@/lib/client/views/models'
import { variablesFor } from '@/lib/common/default-workspace'
import { EthogramError } from '@/lib/common/errors'
import { permit, type Scope } from '@/lib/common/scope'
import { announce } from '@/lib/db/changes'
import { db } from '@/lib/db/client'
import { Prisma } from '@/lib/db/generated/client'
import { withWorkspaceLock } from '@/lib/db/locks'
import {
  type Connection,
  changedServer,
  DEFAULT_LIMITS,
  type KeyedServer,
  limitsSchema,
  serverFromVariables,
  serverSchema,
} from './connection'

interface Stored {
  server: KeyedServer | null
  limits: ModelLimits
}

async function readStored({ workspaceId }: Scope): Promise<Stored> {
  const row = await db().modelConnection.findUnique({ where: { workspaceId } })
  return {
    server: row?.server ? { ...serverSchema.parse(row.server), key: row.key } : null,
    limits: { ...DEFAULT_LIMITS, ...limitsSchema.parse(row?.limits ?? {}) },
  }
}

function inForce(scope: Scope, { server, limits }: Stored): Connection | null {
  const chosen = (serverFromVariables(variablesFor(scope)) ?? { server }).server
  return chosen && { ...chosen, ...limits }
}

function raisesSpend({ limits }: Stored, change: ConnectionChange): boolean {
  return (change.limits?.dailyTokens ?? 0) > limits.dailyTokens
}

function applied(scope: Scope, stored: Stored, change: ConnectionChange): Stored {
  // The server is an address that this machine will call, and the daily tokens are spent on the owner's key.
  if (change.server !== undefined || raisesSpend(stored, change)) permit(scope, 'instance')
  if (change.server !== undefined && serverFromVariables(variablesFor(scope))) {
    throw new EthogramError('conflict', 'ETHOGRAM_MODEL_URL names the server. Unset it to choose one here.')
  }
  return { server: changedServer(stored.server, change.server), limits: { ...stored.limits, ...change.limits } }
}

/** Holds the key, so it is for making calls and never for an answer. `change` is tried without being saved. */
export async function readConnection(scope: Scope, change: ConnectionChange = {}): Promise<Connection | null> {
  permit(scope, 'steward')
  return inForce(scope, applied(scope, await readStored(scope), change))
}

export async function viewConnection(scope: Scope): Promise<ConnectionView> {
  permit(scope, 'read')
  const stored = await readStored(scope)
  const variables = serverFromVariables(variablesFor(scope))
  const { server } = variables ?? stored
  const view = { fromEnvironment: variables !== null, problem: variables?.problem ?? null, limits: stored.limits }
  if (!server) return { ...view, server: null }
  const { provider, url, model, observerModel, key } = server
  return { ...view, server: { provider, url, model, observerModel, hasKey: key !== null } }
}

export function changeConnection(scope: Scope, change: ConnectionChange): Promise<ConnectionView> {
  permit(scope, 'steward')
  return withWorkspaceLock(scope, async () => {
    const { server, limits } = applied(scope, await readStored(scope), change)
    const { key = null, ...address } = server ?? {}
    const row = { server: server ? address : Prisma.DbNull, key, limits: { ...limits } }
    const { workspaceId } = scope
    await db().modelConnection.upsert({ where: { workspaceId }, create: { workspaceId, ...row }, update: row })
    await announce(scope, { topic: 'models' })
    return viewConnection(scope)
  })
}
