import { z } from 'zod'
import { agentHandler } from '@/app/api/_http/handler'
import { findAgent } from '@/lib/conversations/agents'
import { researchFilterSchema } from '@/lib/research/filter'
import { compareSiblings } from '@/lib/research/siblings'

const siblingSchema = z.object({ sibling: z.string() })

export const GET = agentHandler(async ({ scope, agent, query }) => {
  const sibling = await findAgent(scope, query(siblingSchema).sibling)
  return compareSiblings(scope, agent, sibling, query(researchFilterSchema))
})
