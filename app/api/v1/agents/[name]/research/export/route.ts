import { agentRoute } from '@/app/api/_http/define'
import { json } from '@/app/api/_http/respond'
import { exportResearch } from '@/lib/research/export'
import { researchFilterSchema } from '@/lib/research/filter'

export const GET = agentRoute(
  { summary: 'Export counts and dates, with no conversation text', needs: 'read-figures', query: researchFilterSchema },
  async ({ scope, agent, query, now }) => {
    const response = json(await exportResearch(scope, agent, query, now))
    const filename = `ethogram-research-${now.toISOString().slice(0, 10)}.json`
    response.headers.set('content-disposition', `attachment; filename="${filename}"`)
    return response
  },
)
