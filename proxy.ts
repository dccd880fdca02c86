import { withPolicy } from '@/app/_policy/with-policy'
import { originOf } from '@/lib/access/exposure'
import { foreignRequestReason } from '@/lib/access/guards'
import { detourFor } from '@/lib/access/page-access'
import { keptRoster, rosterRequiresAccounts } from '@/lib/access/roster'

/** Guards the pages. */
export function proxy(request: Request): Response {
  const { url, headers } = request
  const refusal = foreignRequestReason(headers)
  if (refusal) return new Response(refusal, { status: 403 })
  const detour = rosterRequiresAccounts() && detourFor(new URL(url), headers, keptRoster().hasOwner)
  return detour ? Response.redirect(originOf(headers) + detour, 307) : withPolicy(request)
}

// Route handlers guard themselves, because Next.js buffers and truncates the body of any request that passes through here.
export const config = { matcher: '/((?!api/|proxy/|mcp/|v1/).*)' }
