import { agentHandler } from '@/app/api/_http/handler'
import { pageSchema } from '@/lib/db/paging'
import { listNotes, noteFilterSchema } from '@/lib/evidence/note-views'
import { loadPatterns } from '@/lib/observer/patterns'

const querySchema = pageSchema.extend(noteFilterSchema.shape)

export const GET = agentHandler(async ({ scope, agent, query }) => {
  return listNotes(scope, { agentId: agent.id }, query(querySchema), await loadPatterns(scope))
})
