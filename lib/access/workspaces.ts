import { randomBytes } from 'node:crypto'
import type { Scope } from '@/lib/common/scope'
import { db } from '@/lib/db/client'

const DEFAULT_WORKSPACE_ID = '00000000-0000-4000-8000-000000000001'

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

/** Without accounts, whoever reaches the loopback server or the data folder is the default workspace's steward. */
export async function localScope(now: Date): Promise<Scope> {
  // Intl has no name for a machine whose zone is misconfigured.
  const timeZone: string | undefined = Intl.DateTimeFormat().resolvedOptions().timeZone
  const known = timeZone && timeZone !== 'Etc/Unknown' ? timeZone : 'UTC'
  await ensureWorkspace({ id: DEFAULT_WORKSPACE_ID, name: 'Default', timeZone: known }, now)
  return { actor: { name: 'local user', role: 'steward', ownsInstance: true }, workspaceId: DEFAULT_WORKSPACE_ID }
}
