import { admit } from '@/app/api/_http/admit'
import { bodyBytes, gathered } from '@/app/api/_http/body'
import { guarded } from '@/app/api/_http/handler'
import { described } from '@/app/api/_http/operation'
import { proxyScope } from '@/lib/access/callers'
import { readLimits } from '@/lib/access/limits'
import { parse } from '@/lib/common/parse'
import { agentNameSchema } from '@/lib/conversations/agents'
import { proxyCall } from '@/lib/pipeline/connect/proxy'

const answer = guarded(async (request, params) => {
  const { method, headers, signal } = request
  const scope = proxyScope(headers, new Date())
  await admit(scope, 'record')
  const { pathname, search } = new URL(request.url)
  const path = pathname.replace(/^\/proxy\/[^/]+\/v1\//, '')
  const agent = parse(agentNameSchema, params.agent)
  const body = await gathered(bodyBytes(request), readLimits().relayMb, 'Send it to the upstream directly.')
  return proxyCall(scope, { agent, method, path, search, headers, body, signal })
})

const summary = 'Forward a call to the upstream, and record chat/completions, responses and messages'

const forward = described({ summary, needs: 'record', takes: ['*/*'], gives: ['*/*'] }, answer)

export { forward as DELETE, forward as GET, forward as PATCH, forward as POST, forward as PUT }
