import { itemHandler } from '@/app/api/_http/handler'
import { pageSchema } from '@/lib/db/paging'
import { listNotes } from '@/lib/evidence/note-views'
import { loadPatterns } from '@/lib/observer/patterns'

export const GET = itemHandler(async ({ scope, id, query }) => {
  return listNotes(scope, { conversationId: id }, query(pageSchema), await loadPatterns(scope))
})
