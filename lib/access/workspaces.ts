import { randomBytes } from 'node:crypto'
import { DEFAULT_WORKSPACE_ID, DEFAULT_WORKSPACE_NAME } from '@/lib/common/default-workspace'
import { EthogramError } from '@/lib/common/errors'
import type { Scope } from '@/lib/common/scope'
import { db } from '@/lib/db/client'

interface NewWorkspace {
  id: string
  name: string
  timeZone: string
}

/** Does nothing if the workspace exists, so that processes may race to make it. */
export async function ensureWorkspace({ id, name, timeZone }: NewWorkspace, now: Date): Promise<void> {
  if (await db().workspace.count({ where: { id } })) return
  await db().workspace.createMany({
    data: { id, name, settings: { timeZone }, hashKey: randomBytes(32).toString('base64url'), createdAt: now },
    skipDuplicates: true,
  })
}

export function machineTimeZone(): string {
  // Intl has no name for a machine whose zone is misconfigured.
  const timeZone: string | undefined = Intl.DateTimeFormat().resolvedOptions().timeZone
  return timeZone && timeZone !== 'Etc/Unknown' ? timeZone : 'UTC'
}

export async function hasOwner(): Promise<boolean> {
  return (await db().user.count({ where: { ownsInstance: true } })) > 0
}

export function localUserIn(workspaceId: string): Scope {
  return { actor: { name: 'local user', role: 'steward', ownsInstance: true }, workspaceId }
}

/** Without accounts, whoever reaches the loopback server or the data folder is the default workspace's steward. */
export async function localScope(now: Date): Promise<Scope> {
  const id = DEFAULT_WORKSPACE_ID
  // One that its stewards deleted stays deleted.
  const isWanted = !(await db().workspace.count({ where: { id } })) && !(await hasOwner())
  if (isWanted) await ensureWorkspace({ id, name: DEFAULT_WORKSPACE_NAME, timeZone: machineTimeZone() }, now)
  return localUserIn(id)
}

/** Whoever can open the store is the steward of any workspace in it. `wanted` is a name or an id. */
export async function commandScope(wanted: string | undefined, now: Date): Promise<Scope> {
  await localScope(now)
  const all = await db().workspace.findMany({ select: { id: true, name: true }, orderBy: { createdAt: 'asc' } })
  const byId = all.filter(({ id }) => id === (wanted ?? DEFAULT_WORKSPACE_ID))
  const [found, ...others] = byId.length > 0 ? byId : all.filter(({ name }) => wanted === undefined || name === wanted)
  if (found && others.length === 0) return localUserIn(found.id)
  if (all.length === 0) throw new EthogramError('not_found', 'There is no workspace. Sign in and create one.')
  const choices = (found ? [found, ...others] : all).map(({ id, name }) => `${name} (${id})`).join(', ')
  const problem = found ? 'There are several workspaces to choose from' : `There is no workspace "${wanted}"`
  throw new EthogramError(found ? 'invalid' : 'not_found', `${problem}. Give one to --workspace: ${choices}.`)
}
