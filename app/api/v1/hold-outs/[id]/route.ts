import { itemRoute } from '@/app/api/_http/define'
import { readHoldOut } from '@/lib/research/hold-out/study'

export const GET = itemRoute({ summary: 'Read a hold-out test', needs: 'read-figures' }, ({ scope, id }) =>
  readHoldOut(scope, id),
)
