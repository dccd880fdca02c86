import { bodyBytes } from '@/app/api/_http/body'
import { handler } from '@/app/api/_http/handler'
import { importOptions } from '@/app/api/_http/import-options'
import { json } from '@/app/api/_http/respond'
import { pageSchema } from '@/lib/db/paging'
import { listImports } from '@/lib/importers/import-views'
import { startImport } from '@/lib/pipeline/start-import'

export const GET = handler(({ scope, query }) => listImports(scope, query(pageSchema)))

export const POST = handler(async (call) => {
  const id = await startImport(call.scope, bodyBytes(call.request), importOptions(call), call.now)
  return json({ id }, 202)
})
