import { ANSWERS } from '@/app/api/_http/answers'
import { agentRoute } from '@/app/api/_http/define'
import { pageSchema } from '@/lib/db/paging'
import { listNotes, noteFilterSchema } from '@/lib/evidence/note-views'
import { loadPatterns } from '@/lib/observer/patterns'

const querySchema = pageSchema.extend(noteFilterSchema.shape)

export const GET = agentRoute(
  { summary: 'List notes, with their evidence', query: querySchema, answer: ANSWERS.notes },
  async ({ scope, agent, query }) => {
    return listNotes(scope, { agentId: agent.id }, query, await loadPatterns(scope))
  },
)
