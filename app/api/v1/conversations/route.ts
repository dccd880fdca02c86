import { z } from 'zod'
import { jsonBody } from '@/app/api/_http/body'
import { handler } from '@/app/api/_http/handler'
import { readNative } from '@/lib/importers/native'
import { receive } from '@/lib/pipeline/connect/receive'
import { readSettings } from '@/lib/settings/store'

const querySchema = z.object({ ended: z.stringbool().default(false) })

export const POST = handler(async ({ request, scope, query }) => {
  const { ended } = query(querySchema)
  const conversation = readNative(await jsonBody(request), await readSettings(scope))
  const way = request.headers.has('x-ethogram-client') ? 'client' : 'api'
  // It arrives when its body has: a request held open must not count toward a day that has since closed.
  return receive(scope, conversation, { way, ended, now: new Date() })
})
