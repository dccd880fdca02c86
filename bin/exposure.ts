// What the flags of `start` mean for who can reach the server.
import { InvalidArgumentError, Option } from 'commander'
import { z } from 'zod'
import type { Exposure } from '@/lib/access/exposure'
import { hashOfCode } from '@/lib/access/secrets'
import type { AuthView } from '@/lib/client/views/accounts'
import { isLoopback, urlOf, type WebAddress } from './web-address'

export interface ExposureFlags extends WebAddress {
  accounts?: boolean
  publicUrl?: string
  proxies?: number
}

function parsePublicUrl(text: string): string {
  const url = z.url({ protocol: /^https?$/ }).safeParse(text).success ? new URL(text) : null
  if (url && url.href === `${url.origin}/`) return url.origin
  throw new InvalidArgumentError('Give an address with no path, such as https://ethogram.example.org')
}

function parseProxies(text: string): number {
  if (!/^\d$/.test(text)) throw new InvalidArgumentError('Give a whole number from 0 to 9.')
  return Number(text)
}

export const accountsOption: Option = new Option('--accounts', 'require sign-in on loopback too')

export const publicUrlOption: Option = new Option(
  '--public-url <url>',
  'the address that people open, as behind a reverse proxy; turns accounts on',
)
  .env('ETHOGRAM_PUBLIC_URL')
  .argParser(parsePublicUrl)

export const proxiesOption: Option = new Option(
  '--proxies <count>',
  'how many reverse proxies in front add to X-Forwarded-For; turns accounts on (default: 0)',
)
  .env('ETHOGRAM_PROXIES')
  .argParser(parseProxies)

export function exposureOf({ host, accounts, publicUrl, proxies = 0 }: ExposureFlags, setupCode: string): Exposure {
  const offLoopback = !isLoopback(host)
  const isShared = offLoopback || accounts === true || publicUrl !== undefined || proxies > 0
  return {
    accounts: isShared,
    offLoopback,
    publicUrl,
    proxies,
    setupCodeHash: isShared ? hashOfCode(setupCode) : undefined,
  }
}

/** What to tell whoever started the server, a line each. */
export async function exposureNotices(flags: ExposureFlags, setupCode: string): Promise<string[]> {
  const { accounts, needsOwner } = (await (await fetch(`${urlOf(flags)}/api/v1/auth`)).json()) as AuthView
  if (!accounts) return []
  const { host, publicUrl } = flags
  const notices = [publicUrl ? `People sign in at ${publicUrl}` : 'It requires sign-in.']
  if (!isLoopback(host) && !publicUrl?.startsWith('https:')) {
    notices.push(`It listens on ${host} without HTTPS, so passwords and conversations cross the network unencrypted.`)
  }
  if (needsOwner) notices.push(`Make the first owner at ${publicUrl ?? urlOf(flags)}/setup`, `Setup code: ${setupCode}`)
  return notices
}
