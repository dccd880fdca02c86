import { route } from '@/app/api/_http/define'
import { dayOf } from '@/lib/common/days'
import { connectionChangeSchema } from '@/lib/models/connection'
import { tryConnection } from '@/lib/models/trial'
import { readSettings } from '@/lib/settings/store'

export const POST = route(
  { summary: 'Try a connection without saving it', needs: 'instance', body: connectionChangeSchema },
  async ({ request, body, scope, now }) => {
    const change = await body()
    const { timeZone } = await readSettings(scope)
    return { trials: await tryConnection(scope, change, dayOf(now, timeZone), request.signal) }
  },
)
