import { route } from '@/app/api/_http/define'
import { connectionChangeSchema } from '@/lib/models/connection'
import { changeConnection, viewConnection } from '@/lib/models/connection-store'
import { retryModelNow } from '@/lib/pipeline/tend-model'

export const GET = route({ summary: 'Read the model’s connection, without its key' }, ({ scope }) =>
  viewConnection(scope),
)

export const PATCH = route(
  {
    summary: 'Change the model’s connection, which only the instance’s owner can, or its limits',
    body: connectionChangeSchema,
  },
  async ({ body, scope, now }) => {
    const changed = await changeConnection(scope, await body())
    await retryModelNow(scope, now)
    return changed
  },
)
