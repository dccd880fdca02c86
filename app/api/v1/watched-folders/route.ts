import { z } from 'zod'
import { jsonBody } from '@/app/api/_http/body'
import { handler } from '@/app/api/_http/handler'
import { json } from '@/app/api/_http/respond'
import type { WatchedFolders } from '@/lib/client/api'
import { parse } from '@/lib/common/parse'
import { listWatchedFolders } from '@/lib/importers/watch/folder-store'
import { offeredFolders } from '@/lib/importers/watch/offered'
import { watchOfferedFolder } from '@/lib/pipeline/watch-folder'

const bodySchema = z.object({ path: z.string() })

export const GET = handler(async ({ scope, now }): Promise<WatchedFolders> => {
  const items = await listWatchedFolders(scope, now)
  const offered = (await offeredFolders()).filter(({ path }) => !items.some((item) => item.path === path))
  return { items, next: null, offered }
})

export const POST = handler(async ({ request, scope, now }) => {
  const { path } = parse(bodySchema, await jsonBody(request))
  return json({ id: await watchOfferedFolder(scope, path, now) }, 202)
})
