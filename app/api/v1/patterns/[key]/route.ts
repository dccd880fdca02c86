import { handler } from '@/app/api/_http/handler'
import { storable } from '@/lib/common/text'
import { deletePattern } from '@/lib/pipeline/change-patterns'

export const DELETE = handler(async ({ scope, now }, { key }) => {
  const pattern = storable(String(key))
  await deletePattern(scope, pattern, now)
  return { pattern }
})
