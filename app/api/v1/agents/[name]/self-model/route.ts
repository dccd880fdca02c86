import { z } from 'zod'
import { agentHandler } from '@/app/api/_http/handler'
import { editionFor } from '@/lib/self-model/edition-for'

const querySchema = z.object({ conversation: z.string().optional() })

export const GET = agentHandler(({ scope, agent, query, now }) => {
  return editionFor(scope, agent.id, query(querySchema).conversation ?? null, now)
})
