// How the server can be reached. The launcher settles it, and hands it to the web process as one variable.
import { z } from 'zod'

const exposureSchema = z.object({
  /** Asked for, even if the store has no owner yet. */
  accounts: z.boolean().default(false),
  offLoopback: z.boolean().default(false),
  /** The origin that people open, as behind a reverse proxy. */
  publicUrl: z.string().optional(),
  /** How many reverse proxies stand in front, each adding its caller to X-Forwarded-For. */
  proxies: z.int().default(0),
  setupCodeHash: z.string().optional(),
})

export type Exposure = z.output<typeof exposureSchema>

export function exposureVariable(exposure: Exposure): Record<string, string> {
  return { ETHOGRAM_EXPOSURE: JSON.stringify(exposure) }
}

export function readExposure(): Exposure {
  return exposureSchema.parse(JSON.parse(process.env.ETHOGRAM_EXPOSURE ?? '{}'))
}

/** The origin for links that are handed to others. */
export function originOf(headers: Headers): string {
  return readExposure().publicUrl ?? `http://${headers.get('host')}`
}
