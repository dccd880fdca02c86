import { itemRoute } from '@/app/api/_http/define'
import { stopHoldOut } from '@/lib/consolidation/hold-out/tests'
import { readHoldOut } from '@/lib/research/hold-out/study'

export const POST = itemRoute({ summary: 'Stop a hold-out test' }, async ({ scope, id, now }) => {
  await stopHoldOut(scope, id, now)
  return readHoldOut(scope, id)
})
