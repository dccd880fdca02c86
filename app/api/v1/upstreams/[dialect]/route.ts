import { jsonBody } from '@/app/api/_http/body'
import { type Handler, handler } from '@/app/api/_http/handler'
import { parse } from '@/lib/common/parse'
import { dialectSchema, setUpstream, upstreamSchema } from '@/lib/pipeline/connect/proxy-settings'
import { refreshRouting } from '@/lib/pipeline/connect/routing'
import { readConnect } from '@/lib/pipeline/connect/view'

function settingTo(urlIn: (request: Request) => Promise<string | null>): Handler {
  return handler(async ({ request, scope }, { dialect }) => {
    await setUpstream(scope, parse(dialectSchema, dialect), await urlIn(request))
    await refreshRouting()
    return readConnect(scope)
  })
}

export const PUT = settingTo(async (request) => parse(upstreamSchema, await jsonBody(request)).url)

export const DELETE = settingTo(async () => null)
