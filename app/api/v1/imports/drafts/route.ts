import { handler } from '@/app/api/_http/handler'
import { importOptions } from '@/app/api/_http/import-options'
import { json } from '@/app/api/_http/respond'
import { openImport } from '@/lib/pipeline/start-import'

export const POST = handler(async (call) =>
  json({ id: await openImport(call.scope, importOptions(call), call.now) }, 201),
)
