import { ANSWERS } from '@/app/api/_http/answers'
import { agentRoute } from '@/app/api/_http/define'
import { readDecay } from '@/lib/research/decay'
import { researchFilterSchema } from '@/lib/research/filter'

export const GET = agentRoute(
  {
    summary: 'Read the decay curve of fading spells',
    needs: 'read-figures',
    query: researchFilterSchema,
    answer: ANSWERS.decay,
  },
  ({ scope, agent, query }) => readDecay(scope, agent, query),
)
