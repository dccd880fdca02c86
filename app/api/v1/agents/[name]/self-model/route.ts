import { z } from 'zod'
import { ANSWERS } from '@/app/api/_http/answers'
import { agentRoute } from '@/app/api/_http/define'
import { editionFor } from '@/lib/self-model/edition-for'

const querySchema = z.object({ conversation: z.string().optional() })

export const GET = agentRoute(
  {
    summary: 'Read the edition: all that the agent may be told about itself',
    needs: 'read-edition',
    query: querySchema,
    answer: ANSWERS.edition,
  },
  ({ scope, agent, query, now }) => {
    return editionFor(scope, agent.id, query.conversation ?? null, now)
  },
)
