import { ANSWERS } from '@/app/api/_http/answers'
import { itemRoute } from '@/app/api/_http/define'
import { pageSchema } from '@/lib/db/paging'
import { listNotes } from '@/lib/evidence/note-views'
import { loadPatterns } from '@/lib/observer/patterns'

export const GET = itemRoute(
  { summary: 'List the notes on a conversation', query: pageSchema, answer: ANSWERS.notes },
  async ({ scope, id, query }) => {
    return listNotes(scope, { conversationId: id }, query, await loadPatterns(scope))
  },
)
