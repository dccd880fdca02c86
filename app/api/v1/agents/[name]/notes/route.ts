import { agentHandler } from '@/app/api/_http/handler'
import { pageSchema } from '@/lib/db/paging'
import { listNotes, noteFilterSchema } from '@/lib/evidence/note-views'
import { PATTERNS } from '@/lib/observer/patterns'

const querySchema = pageSchema.extend(noteFilterSchema.shape)

export const GET = agentHandler(({ scope, agent, query }) => listNotes(scope, agent, query(querySchema), PATTERNS))
