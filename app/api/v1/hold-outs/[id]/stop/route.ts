import { itemHandler } from '@/app/api/_http/handler'
import { stopHoldOut } from '@/lib/consolidation/hold-out/tests'
import { readHoldOut } from '@/lib/research/hold-out/study'

export const POST = itemHandler(async ({ scope, id, now }) => {
  await stopHoldOut(scope, id, now)
  return readHoldOut(scope, id)
})
