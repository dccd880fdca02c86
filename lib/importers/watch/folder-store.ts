import type { WatchedFolderView } from '@/lib/client/api'
import { permit, type Scope } from '@/lib/common/scope'
import { db } from '@/lib/db/client'
import type { Import, WatchedFolder } from '@/lib/db/generated/client'
import { insertRows } from '@/lib/db/insert-rows'
import type { Place } from './place'

/** A follower that has been silent for this long was killed. */
const SILENT_MS = 30_000

export const lastSignOfLifeBy = (now: Date): Date => new Date(now.getTime() - SILENT_MS)

export type FolderRow = WatchedFolder & { import: Import }

export function loadFolder(scope: Scope, id: string): Promise<FolderRow | null> {
  permit(scope, 'steward')
  return db().watchedFolder.findFirst({ where: { id, workspaceId: scope.workspaceId }, include: { import: true } })
}

export async function loadPlaces(scope: Scope, folderId: string): Promise<Map<string, Place>> {
  permit(scope, 'steward')
  const files = await db().watchedFile.findMany({ where: { folderId, folder: { workspaceId: scope.workspaceId } } })
  return new Map(files.map(({ key, offset, fingerprint }) => [key, { offset, fingerprint }]))
}

/** The caller holds the workspace's lock. */
export async function savePlaces(scope: Scope, folderId: string, places: ReadonlyMap<string, Place>): Promise<void> {
  permit(scope, 'steward')
  await db().watchedFile.deleteMany({ where: { folderId, key: { in: [...places.keys()] } } })
  await insertRows(
    'WatchedFile',
    [...places].map(([key, place]) => ({ folderId, key, ...place })),
  )
}

function stateOf({ problem, import: { status } }: FolderRow): WatchedFolderView['state'] {
  if (problem !== null) return 'unreadable'
  if (status === 'queued') return 'starting'
  return status === 'reading' ? 'reading' : 'following'
}

/** Those that the server remembers, and those that a command is following now. */
export async function listWatchedFolders(scope: Scope, now: Date): Promise<WatchedFolderView[]> {
  permit(scope, 'instance')
  const folders = await db().watchedFolder.findMany({
    where: {
      workspaceId: scope.workspaceId,
      OR: [{ remembered: true }, { followedAt: { gt: lastSignOfLifeBy(now) } }],
    },
    include: { import: true },
    orderBy: { path: 'asc' },
  })
  return folders.map((folder) => {
    const { id, path, remembered, problem } = folder
    const { added: conversations, messages } = folder.import
    return { id, path, remembered, state: stateOf(folder), problem, conversations, messages }
  })
}
