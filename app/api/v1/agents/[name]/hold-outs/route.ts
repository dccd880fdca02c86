import { z } from 'zod'
import { agentRoute } from '@/app/api/_http/define'
import { startHoldOut } from '@/lib/consolidation/hold-out/tests'
import { researchFilterSchema } from '@/lib/research/filter'
import { listHoldOuts, readHoldOut } from '@/lib/research/hold-out/study'

const bodySchema = z.strictObject({ pattern: z.string() })

export const GET = agentRoute(
  { summary: 'List hold-out tests', needs: 'read-figures', query: researchFilterSchema },
  ({ scope, agent, query }) => listHoldOuts(scope, agent, query),
)

export const POST = agentRoute(
  { summary: 'Start a hold-out test of one belief', body: bodySchema, status: 201 },
  async ({ scope, agent, body, now }) => {
    const { pattern } = await body()
    return readHoldOut(scope, await startHoldOut(scope, agent, pattern, now))
  },
)
