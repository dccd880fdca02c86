import { type Exposure, readExposure } from './exposure'

type Reach = Pick<Exposure, 'offLoopback' | 'publicUrl'>

const LOOPBACK_HOST = /^(localhost|127(\.\d{1,3}){3}|\[::1\])(:\d{1,5})?$/i
const NUMERIC_HOST = /^(\d{1,3}(\.\d{1,3}){3}|\[[\da-f:.]+\])(:\d{1,5})?$/i

function isPublicHost(host: string, publicUrl: string | undefined): boolean {
  if (!publicUrl) return false
  // A reverse proxy may drop the port, or add the default one.
  return host.replace(/:\d{1,5}$/, '') === new URL(publicUrl).hostname
}

/** Off loopback with no public URL, the server cannot know its names. Sign-in is required there, and cookies are per name. */
function answersTo(host: string, { offLoopback, publicUrl }: Reach): boolean {
  if (LOOPBACK_HOST.test(host) || isPublicHost(host, publicUrl)) return true
  return offLoopback && (publicUrl ? NUMERIC_HOST.test(host) : host !== '')
}

function isOwnOrigin(origin: string, host: string, { publicUrl }: Reach): boolean {
  return origin === publicUrl || (origin === `http://${host}` && !isPublicHost(host, publicUrl))
}

/**
 * Says why a request may not use the server, whoever sent it, or null if it may.
 * `Host` stops a site that points its own name at this machine; `Origin` stops a page that calls it from elsewhere.
 */
export function foreignRequestReason(headers: Headers, reach: Reach = readExposure()): string | null {
  const host = headers.get('host')?.toLowerCase() ?? ''
  if (!answersTo(host, reach)) {
    if (reach.publicUrl) return `This server does not answer to that name. Open it at ${reach.publicUrl}.`
    return 'This server answers only to localhost. Open it at http://localhost with its port.'
  }

  const origin = headers.get('origin')?.toLowerCase()
  if (origin === `https://${host}` && !reach.publicUrl) return 'To be served over HTTPS, Ethogram needs --public-url.'
  const foreignOrigin = origin !== undefined && !isOwnOrigin(origin, host, reach)
  // An image or script tag on another site sends no Origin. A link that a person follows is welcome.
  const fromAnotherSite = ['cross-site', 'same-site'].includes(headers.get('sec-fetch-site') ?? '')
  const embedded = fromAnotherSite && headers.get('sec-fetch-dest') !== 'document'
  return foreignOrigin || embedded ? 'Pages of other sites may not use this server.' : null
}
