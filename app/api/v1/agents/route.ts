import { handler } from '@/app/api/_http/handler'
import { listAgents } from '@/lib/conversations/agents'
import { pageSchema } from '@/lib/db/paging'

export const GET = handler(({ scope, query }) => listAgents(scope, query(pageSchema)))
