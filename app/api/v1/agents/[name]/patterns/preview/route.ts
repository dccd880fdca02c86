import { agentRoute } from '@/app/api/_http/define'
import { previewPattern } from '@/lib/observer/stored-patterns/preview'
import { searchSchema } from '@/lib/observer/stored-patterns/steward'

export const POST = agentRoute(
  { summary: 'Try phrases on recent replies', body: searchSchema },
  async ({ body, scope, agent }) => {
    return previewPattern(scope, agent, await body())
  },
)
