import { jsonBody } from '@/app/api/_http/body'
import { handler } from '@/app/api/_http/handler'
import { dayOf } from '@/lib/common/days'
import { parse } from '@/lib/common/parse'
import { connectionChangeSchema } from '@/lib/models/connection'
import { tryConnection } from '@/lib/models/trial'
import { readSettings } from '@/lib/settings/store'

export const POST = handler(async ({ request, scope, now }) => {
  const change = parse(connectionChangeSchema, await jsonBody(request))
  const { timeZone } = await readSettings(scope)
  return { trials: await tryConnection(scope, change, dayOf(now, timeZone), request.signal) }
})
