import { route } from '@/app/api/_http/define'
import type { Params } from '@/app/api/_http/handler'
import type { ConnectView } from '@/lib/client/views/connect'
import { parse } from '@/lib/common/parse'
import type { Scope } from '@/lib/common/scope'
import { dialectSchema, setUpstream, upstreamSchema } from '@/lib/pipeline/connect/proxy-settings'
import { refreshRouting } from '@/lib/pipeline/connect/routing'
import { readConnect } from '@/lib/pipeline/connect/view'

async function change(scope: Scope, { dialect }: Params, url: string | null): Promise<ConnectView> {
  await setUpstream(scope, parse(dialectSchema, dialect), url)
  await refreshRouting()
  return readConnect(scope)
}

export const PUT = route(
  { summary: 'Set the proxy’s upstream for the dialect openai or anthropic', needs: 'instance', body: upstreamSchema },
  async ({ scope, params, body }) => change(scope, params, (await body()).url),
)

export const DELETE = route({ summary: 'Remove a stored upstream', needs: 'instance' }, ({ scope, params }) =>
  change(scope, params, null),
)
