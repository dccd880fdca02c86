import { route } from '@/app/api/_http/define'
import { retryModelNow } from '@/lib/pipeline/tend-model'

export const POST = route(
  { summary: 'End the model observer’s pause after a failure', status: 202 },
  async ({ scope, now }) => {
    await retryModelNow(scope, now)
    return {}
  },
)
