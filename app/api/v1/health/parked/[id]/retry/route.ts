import { itemRoute } from '@/app/api/_http/define'
import { retryJobs } from '@/lib/pipeline/failing-jobs'

export const POST = itemRoute(
  { summary: 'Give the parked jobs of an agent or import a fresh set of attempts', needs: 'steward', status: 202 },
  async ({ scope, id, now }) => {
    await retryJobs(scope, id, now)
    return {}
  },
)
