import { handler } from '@/app/api/_http/handler'
import { EthogramError } from '@/lib/common/errors'
import { isAnyWorkerAlive } from '@/lib/pipeline/heartbeat'

export const GET = handler(async () => {
  if (!(await isAnyWorkerAlive())) throw new EthogramError('unavailable', 'No worker is running.')
  return { status: 'ok' }
})
