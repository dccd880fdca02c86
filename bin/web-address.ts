import { once } from 'node:events'
import { createServer, isIP, isIPv4, isIPv6 } from 'node:net'
import { InvalidArgumentError } from 'commander'
import { z } from 'zod'
import { EthogramError, messageOf } from '@/lib/common/errors'

export interface WebAddress {
  host: string
  port: number
}

const ON_EVERY_ADDRESS: Record<string, string> = { '0.0.0.0': '127.0.0.1', '::': '::1' }

const Port = z.string().regex(/^\d+$/).transform(Number).pipe(z.number().min(1).max(65535))

export function parsePort(text: string): number {
  const port = Port.safeParse(text)
  if (!port.success) throw new InvalidArgumentError('Give a whole number from 1 to 65535.')
  return port.data
}

export function parseHost(host: string): string {
  if (host === 'localhost' || (isIP(host) && !host.includes('%'))) return host
  throw new InvalidArgumentError('Give an IP address or localhost. For every address, give 0.0.0.0 or ::')
}

export function isLoopback(host: string): boolean {
  return host === 'localhost' || host === '::1' || (isIPv4(host) && host.startsWith('127.'))
}

/** Where this machine reaches the server. */
export function urlOf({ host, port }: WebAddress): string {
  const reached = ON_EVERY_ADDRESS[host] ?? host
  return `http://${isIPv6(reached) ? `[${reached}]` : reached}:${port}`
}

/** Fails before anything slow has started, and in better words than the web server would find. */
export async function checkFree(address: WebAddress): Promise<void> {
  const server = createServer().listen(address.port, address.host)
  try {
    await once(server, 'listening')
  } catch (cause) {
    const message =
      (cause as NodeJS.ErrnoException).code === 'EADDRINUSE'
        ? `Port ${address.port} is taken. If Ethogram is already running, open ${urlOf(address)}; otherwise choose another with --port.`
        : `Cannot listen on ${urlOf(address)} (${messageOf(cause)}). Choose another --port or --host.`
    throw new EthogramError('conflict', message, { cause })
  }
  await new Promise((resolve) => server.close(resolve))
}
