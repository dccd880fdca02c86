import { itemHandler } from '@/app/api/_http/handler'
import { readImport } from '@/lib/importers/import-views'
import { cancelImport } from '@/lib/pipeline/cancel-import'

export const POST = itemHandler(async ({ scope, id, now }) => {
  await cancelImport(scope, id, now)
  return readImport(scope, id)
})
