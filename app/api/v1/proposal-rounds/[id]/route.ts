import { itemRoute } from '@/app/api/_http/define'
import { readRound } from '@/lib/consolidation/proposals/views'

export const GET = itemRoute(
  { summary: 'Read one night’s proposals, with the prompt and raw answer' },
  ({ scope, id, now }) => readRound(scope, id, now),
)
