import { guarded } from '@/app/api/_http/handler'
import { described } from '@/app/api/_http/operation'
import { EthogramError } from '@/lib/common/errors'
import { isAnyWorkerAlive } from '@/lib/pipeline/heartbeat'

export const GET = described(
  { summary: 'Answers once the web app, a worker and the database are ready', needs: 'nothing' },
  guarded(async () => {
    if (!(await isAnyWorkerAlive())) throw new EthogramError('unavailable', 'No worker is running.')
    return { status: 'ok' }
  }),
)
