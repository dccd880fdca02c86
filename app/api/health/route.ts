import { route } from '@/app/api/_http/define'
import { EthogramError } from '@/lib/common/errors'
import { isAnyWorkerAlive } from '@/lib/pipeline/heartbeat'

export const GET = route(
  { summary: 'Answers once the web app, a worker and the database are ready', needs: 'nothing' },
  async () => {
    if (!(await isAnyWorkerAlive())) throw new EthogramError('unavailable', 'No worker is running.')
    return { status: 'ok' }
  },
)
