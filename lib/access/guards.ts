const LOOPBACK_HOST = /^(localhost|127(\.\d{1,3}){3}|\[::1\])(:\d{1,5})?$/i

/**
 * Says why a request may not use a server that has no sign-in, or null if it may.
 * `Host` stops a site that points its own name at this machine; `Origin` stops a page that calls it from elsewhere.
 */
export function foreignRequestReason(headers: Headers): string | null {
  const host = headers.get('host')?.toLowerCase() ?? ''
  if (!LOOPBACK_HOST.test(host))
    return 'This server answers only to localhost. Open it at http://localhost with its port.'

  const origin = headers.get('origin')?.toLowerCase()
  const foreignOrigin = origin !== undefined && origin !== `http://${host}`
  // An image or script tag on another site sends no Origin. A link that a person follows is welcome.
  const fromAnotherSite = ['cross-site', 'same-site'].includes(headers.get('sec-fetch-site') ?? '')
  const embedded = fromAnotherSite && headers.get('sec-fetch-dest') !== 'document'
  return foreignOrigin || embedded ? 'Pages of other sites may not use this server.' : null
}
