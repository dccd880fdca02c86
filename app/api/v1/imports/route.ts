import { ANSWERS } from '@/app/api/_http/answers'
import { bodyBytes } from '@/app/api/_http/body'
import { route } from '@/app/api/_http/define'
import { importOptions, importQuerySchema } from '@/app/api/_http/import-options'
import { pageSchema } from '@/lib/db/paging'
import { listImports } from '@/lib/importers/import-views'
import { startImport } from '@/lib/pipeline/start-import'

export const GET = route({ summary: 'List imports', query: pageSchema }, ({ scope, query }) =>
  listImports(scope, query),
)

export const POST = route(
  {
    summary: 'Import one file',
    status: 202,
    query: importQuerySchema,
    takes: ['application/octet-stream'],
    answer: ANSWERS.created,
  },
  async (call) => {
    const id = await startImport(call.scope, bodyBytes(call.request), importOptions(call), call.now)
    return { id }
  },
)
