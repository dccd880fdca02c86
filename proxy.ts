import { foreignRequestReason } from '@/lib/access/guards'

/** Guards the pages. */
export function proxy(request: Request): Response | undefined {
  const refusal = foreignRequestReason(request.headers)
  return refusal ? new Response(refusal, { status: 403 }) : undefined
}

// Route handlers guard themselves, because Next.js buffers and truncates the body of any request that passes through here.
export const config = { matcher: '/((?!api/|proxy/|mcp/|v1/).*)' }
