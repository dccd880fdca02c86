import { itemHandler } from '@/app/api/_http/handler'
import { json } from '@/app/api/_http/respond'
import { queueImport } from '@/lib/pipeline/start-import'

export const POST = itemHandler(async ({ scope, id, now }) => {
  await queueImport(scope, id, now)
  return json({ id }, 202)
})
