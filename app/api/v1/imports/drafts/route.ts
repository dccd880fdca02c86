import { ANSWERS } from '@/app/api/_http/answers'
import { route } from '@/app/api/_http/define'
import { importOptions, importQuerySchema } from '@/app/api/_http/import-options'
import { openImport } from '@/lib/pipeline/start-import'

export const POST = route(
  { summary: 'Open an import of several files', status: 201, query: importQuerySchema, answer: ANSWERS.created },
  async (call) => ({ id: await openImport(call.scope, importOptions(call), call.now) }),
)
