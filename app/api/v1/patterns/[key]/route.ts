import { route } from '@/app/api/_http/route'
import { storable } from '@/lib/common/text'
import { deletePattern } from '@/lib/pipeline/change-patterns'

export const DELETE = route(
  { summary: 'Delete a pattern that is not built in' },
  async ({ scope, now, params: { key } }) => {
    const pattern = storable(String(key))
    await deletePattern(scope, pattern, now)
    return { pattern }
  },
)
