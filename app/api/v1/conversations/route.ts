import { z } from 'zod'
import { ANSWERS } from '@/app/api/_http/answers'
import { jsonBody } from '@/app/api/_http/body'
import { route } from '@/app/api/_http/define'
import { readNative } from '@/lib/importers/native'
import { nativeSchema } from '@/lib/importers/native-schema'
import { receive } from '@/lib/pipeline/connect/receive'
import { readSettings } from '@/lib/settings/store'

const querySchema = z.object({ ended: z.stringbool().default(false) })

export const POST = route(
  {
    summary: 'Record a conversation’s new messages',
    needs: 'record',
    query: querySchema,
    body: nativeSchema,
    answer: ANSWERS.recorded,
  },
  async ({ request, scope, query }) => {
    const { ended } = query
    const conversation = readNative(await jsonBody(request), await readSettings(scope))
    const way = request.headers.has('x-ethogram-client') ? 'client' : 'api'
    // It arrives when its body has: a request held open must not count toward a day that has since closed.
    return receive(scope, conversation, { way, ended, now: new Date() })
  },
)
