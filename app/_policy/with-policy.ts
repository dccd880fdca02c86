import { randomBytes } from 'node:crypto'
import { NextResponse } from 'next/server'

export const NONCE_HEADER = 'x-nonce'

function policyFor(nonce: string): string {
  // In development, React rebuilds the server's stack traces with eval.
  const debugging = process.env.NODE_ENV === 'development' ? " 'unsafe-eval'" : ''
  return [
    "default-src 'self'",
    `script-src 'nonce-${nonce}' 'strict-dynamic'${debugging}`,
    // Charts and dialogs set styles inline. A style can fetch nothing from elsewhere under the other directives.
    "style-src 'self' 'unsafe-inline'",
    "object-src 'none'",
    "frame-src 'none'",
    "base-uri 'none'",
    "form-action 'self'",
    "frame-ancestors 'none'",
  ].join('; ')
}

/** Lets a page's request go on under a new nonce. Next.js finds that in the request's policy, and marks its scripts. */
export function withPolicy(request: Request): NextResponse {
  const nonce = randomBytes(16).toString('base64')
  const policy = policyFor(nonce)
  const headers = new Headers(request.headers)
  headers.set('content-security-policy', policy)
  headers.set(NONCE_HEADER, nonce)

  const response = NextResponse.next({ request: { headers } })
  response.headers.set('content-security-policy', policy)
  return response
}
