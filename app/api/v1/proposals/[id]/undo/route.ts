import { itemHandler } from '@/app/api/_http/handler'
import { undoProposal } from '@/lib/consolidation/proposals/round'

export const POST = itemHandler(async ({ scope, id, now }) => {
  await undoProposal(scope, id, now)
  return { id, status: 'undone' }
})
