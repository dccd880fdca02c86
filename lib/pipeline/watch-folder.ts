import { v7 as newId } from 'uuid'
import { EthogramError } from '@/lib/common/errors'
import { permit, type Scope, workerScope } from '@/lib/common/scope'
import { storable } from '@/lib/common/text'
import { announce } from '@/lib/db/changes'
import { db } from '@/lib/db/client'
import { withWorkspaceLock } from '@/lib/db/locks'
import { lastSignOfLifeBy } from '@/lib/importers/watch/folder-store'
import { offeredFolders } from '@/lib/importers/watch/offered'
import { endReading } from './import-status'

export interface WatchRequest {
  /** The folder's real path. */
  path: string
  agent?: string
  /** Has the server follow it whenever it runs. */
  remember: boolean
}

/** Resolves to the folder's id. One that was watched before carries on from where it was. */
export function addWatchedFolder(scope: Scope, { path, agent, remember }: WatchRequest, now: Date): Promise<string> {
  permit(scope, 'instance')
  const { workspaceId } = scope
  return withWorkspaceLock(scope, async () => {
    await announce(scope, { topic: 'imports' })
    const known = await db().watchedFolder.findFirst({ where: { workspaceId, path }, include: { import: true } })
    if (known && agent !== undefined && agent !== known.import.agentName) {
      const advice = 'Rename its agent, or undo its import on the import page and watch it again.'
      throw new EthogramError('conflict', `${path} was first watched under another name. ${advice}`)
    }
    if (known) {
      await db().watchedFolder.update({ where: { id: known.id }, data: { remembered: known.remembered || remember } })
      return known.id
    }

    const id = newId()
    await db().import.create({
      data: { id, workspaceId, filename: storable(path), agentName: agent, status: 'queued', createdAt: now },
    })
    await db().watchedFolder.create({ data: { id, workspaceId, path, remembered: remember, followedAt: now } })
    return id
  })
}

/** A request can name only a folder that is offered. Any other takes the command, and so the user's own rights. */
export async function watchOfferedFolder(scope: Scope, path: string, now: Date): Promise<string> {
  permit(scope, 'instance')
  if (!(await offeredFolders()).some((offered) => offered.path === path)) {
    throw new EthogramError('invalid', 'That folder is not on offer. To watch it, run `ethogram watch --remember DIR`.')
  }
  return addWatchedFolder(scope, { path, remember: true }, now)
}

/** The server stops following the folder. What it brought in stays. Resolves to whether it was remembered. */
export function forgetFolder(scope: Scope, which: { id: string } | { path: string }): Promise<boolean> {
  permit(scope, 'instance')
  return withWorkspaceLock(scope, async () => {
    const { count } = await db().watchedFolder.updateMany({
      where: { ...which, workspaceId: scope.workspaceId, remembered: true },
      data: { remembered: false, followedAt: null },
    })
    await announce(scope, { topic: 'imports' })
    return count > 0
  })
}

/** History whose reader was killed would hold up its agents' passes for ever. The next reader takes up the rest. */
export async function endAbandonedHistories(now: Date): Promise<void> {
  const abandoned = await db().watchedFolder.findMany({
    where: {
      import: { status: { in: ['queued', 'reading'] } },
      OR: [{ followedAt: null }, { followedAt: { lt: lastSignOfLifeBy(now) } }],
    },
  })
  for (const { id, workspaceId } of abandoned) await endReading(workerScope(workspaceId), id, null, now)
}
