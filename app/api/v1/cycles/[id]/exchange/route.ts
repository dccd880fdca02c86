import { itemRoute } from '@/app/api/_http/define'
import { readExchange } from '@/lib/observer/model/exchange-store'

export const GET = itemRoute({ summary: 'Read a cycle’s prompts and raw answers' }, ({ scope, id }) =>
  readExchange(scope, id),
)
