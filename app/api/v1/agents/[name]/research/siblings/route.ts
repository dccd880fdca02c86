import { z } from 'zod'
import { agentRoute } from '@/app/api/_http/define'
import { findAgent } from '@/lib/conversations/agents'
import { researchFilterSchema } from '@/lib/research/filter'
import { compareSiblings } from '@/lib/research/siblings'

const siblingSchema = z.object({ sibling: z.string() })

export const GET = agentRoute(
  {
    summary: 'Compare an agent with a sibling',
    needs: 'read-figures',
    query: researchFilterSchema.safeExtend(siblingSchema.shape),
  },
  async ({ scope, agent, query }) => {
    const sibling = await findAgent(scope, query.sibling)
    return compareSiblings(scope, agent, sibling, query)
  },
)
