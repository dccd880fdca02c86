import { forward, type Tap } from '@/lib/cognition/proxy/forward'
import { dialectOf, protocolOf } from '@/lib/cognition/proxy/protocols'
import { EthogramError } from '@/lib/common/errors'
import { permit, permitAgent, type Scope } from '@/lib/common/scope'
import { storable } from '@/lib/common/text'
import { brief } from './brief'
import { copier } from './copier'
import { briefingFor, routedAgentId, upstreamFor } from './routing'

export interface ProxyCall {
  agent: string
  method: string
  /** What follows `/v1/`, and the query with its `?`, both as the caller encoded them. */
  path: string
  search: string
  headers: Headers
  body: Buffer
  signal: AbortSignal
}

function causeOf(error: unknown): string {
  return error instanceof Error && 'code' in error ? ` (${String(error.code)})` : ''
}

/** Forwards a call to the steward's upstream and records a copy. Nothing here waits for the database. */
export async function proxyCall(scope: Scope, call: ProxyCall): Promise<Response> {
  const { agent, method, path, search, headers, body, signal } = call
  const agentId = routedAgentId(scope, agent)
  permit(scope, 'record')
  permitAgent(scope, agentId)
  const upstream = upstreamFor(scope, dialectOf(path, headers))
  if (!upstream) {
    throw new EthogramError(
      'conflict',
      'The proxy has no upstream. Set one on the Connect page, or in ETHOGRAM_UPSTREAM_URL.',
    )
  }
  if (headers.get('via')?.includes('ethogram')) {
    throw new EthogramError(
      'invalid',
      'This call has come round to the proxy again. Its upstream must not be Ethogram.',
    )
  }

  const protocol = protocolOf(method, path)
  const named = storable(headers.get('x-ethogram-conversation') ?? '') || null
  const briefing = briefingFor(scope, agentId)
  const briefed = protocol && briefing && brief(briefing, { agent: agentId, protocol, body, named })
  const given = briefed && { edition: briefed.edition, conversation: briefed.conversation }

  function tapFor(status: number): Tap | null {
    if (!protocol || status >= 300) return null
    return copier({ scope, agent, agentId, named, protocol, request: body, briefed: given })
  }

  const onward = new Headers(headers)
  onward.append('via', '1.1 ethogram')
  const url = new URL(`${upstream}/${path}${search}`)
  try {
    return await forward({ url, method, headers: onward, body: briefed?.body ?? body, signal }, tapFor)
  } catch (cause) {
    throw new EthogramError('upstream', `The upstream at ${url.origin} did not answer${causeOf(cause)}.`, { cause })
  }
}
