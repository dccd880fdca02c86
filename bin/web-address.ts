import { once } from 'node:events'
import { createServer, isIPv4, isIPv6 } from 'node:net'
import { InvalidArgumentError } from 'commander'
import { z } from 'zod'
import { EthogramError, messageOf } from '@/lib/common/errors'

export interface WebAddress {
  host: string
  port: number
}

const Port = z.string().regex(/^\d+$/).transform(Number).pipe(z.number().min(1).max(65535))

export function parsePort(text: string): number {
  const port = Port.safeParse(text)
  if (!port.success) throw new InvalidArgumentError('Give a whole number from 1 to 65535.')
  return port.data
}

export function parseHost(host: string): string {
  if (host === 'localhost' || host === '::1' || (isIPv4(host) && host.startsWith('127.'))) return host
  throw new InvalidArgumentError(
    'Ethogram has no accounts yet, so it listens only on loopback. Use 127.0.0.1, ::1 or localhost, and an SSH tunnel from other machines.',
  )
}

export function urlOf({ host, port }: WebAddress): string {
  return `http://${isIPv6(host) ? `[${host}]` : host}:${port}`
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
