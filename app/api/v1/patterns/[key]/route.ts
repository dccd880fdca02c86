import { route } from '@/app/api/_http/define'
import { storable } from '@/lib/common/text'
import { curate } from '@/lib/pipeline/curate'

export const DELETE = route(
  { summary: 'Delete a pattern that is not built in' },
  async ({ scope, now, params: { key } }) => {
    const pattern = storable(String(key))
    return { pattern, ...(await curate(scope, [{ kind: 'pattern', id: pattern }], now)) }
  },
)
