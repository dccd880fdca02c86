import { ANSWERS } from '@/app/api/_http/answers'
import { itemRoute } from '@/app/api/_http/define'
import { findConversation } from '@/lib/conversations/views'
import { pageSchema } from '@/lib/db/paging'
import { listNotes } from '@/lib/evidence/note-views'
import { loadPatterns } from '@/lib/observer/patterns'

export const GET = itemRoute(
  { summary: 'List the notes on a conversation', query: pageSchema, answer: ANSWERS.notes },
  async ({ scope, id, query }) => {
    await findConversation(scope, id)
    return listNotes(scope, { conversationId: id }, query, await loadPatterns(scope))
  },
)
