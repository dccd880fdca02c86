import { itemRoute } from '@/app/api/_http/define'
import { undoProposal } from '@/lib/consolidation/proposals/round'

export const POST = itemRoute({ summary: 'Undo an accepted proposal' }, async ({ scope, id, now }) => {
  await undoProposal(scope, id, now)
  return { id, status: 'undone' }
})
