import { bodyBytes, gathered } from '@/app/api/_http/body'
import { guarded } from '@/app/api/_http/handler'
import { parse } from '@/lib/common/parse'
import { agentNameSchema } from '@/lib/conversations/agents'
import { proxyCall } from '@/lib/pipeline/connect/proxy'

const MAX_BODY_MB = 64

const forward = guarded(async (request, params) => {
  const { method, headers, signal } = request
  const { pathname, search } = new URL(request.url)
  const path = pathname.replace(/^\/proxy\/[^/]+\/v1\//, '')
  const agent = parse(agentNameSchema, params.agent)
  const body = await gathered(bodyBytes(request), MAX_BODY_MB, 'Send it to the upstream directly.')
  return proxyCall({ agent, method, path, search, headers, body, signal })
})

export { forward as DELETE, forward as GET, forward as PATCH, forward as POST, forward as PUT }
