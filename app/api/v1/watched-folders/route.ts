import { z } from 'zod'
import { route } from '@/app/api/_http/define'
import type { WatchedFolders } from '@/lib/client/api'
import { listWatchedFolders } from '@/lib/importers/watch/folder-store'
import { offeredFolders } from '@/lib/importers/watch/offered'
import { watchOfferedFolder } from '@/lib/pipeline/watch-folder'

const bodySchema = z.object({ path: z.string() })

export const GET = route(
  { summary: 'List watched folders, and those on offer', needs: 'instance' },
  async ({ scope, now }): Promise<WatchedFolders> => {
    const items = await listWatchedFolders(scope, now)
    const offered = (await offeredFolders()).filter(({ path }) => !items.some((item) => item.path === path))
    return { items, next: null, offered }
  },
)

export const POST = route(
  { summary: 'Watch a folder that is on offer', needs: 'instance', body: bodySchema, status: 202 },
  async ({ body, scope, now }) => {
    const { path } = await body()
    return { id: await watchOfferedFolder(scope, path, now) }
  },
)
