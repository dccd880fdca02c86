import { bodyBytes } from '@/app/api/_http/body'
import { handler } from '@/app/api/_http/handler'
import { json } from '@/app/api/_http/respond'
import { pageSchema } from '@/lib/db/paging'
import { listImports } from '@/lib/importers/import-views'
import { importOptionsSchema, startImport } from '@/lib/pipeline/start-import'

export const GET = handler(({ scope, query }) => listImports(scope, query(pageSchema)))

export const POST = handler(async ({ request, scope, now, query }) => {
  const id = await startImport(scope, bodyBytes(request), query(importOptionsSchema), now)
  return json({ id }, 202)
})
