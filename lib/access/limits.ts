import { z } from 'zod'
import { EthogramError } from '@/lib/common/errors'

export interface Limits {
  /** A JSON body, once unpacked. */
  bodyMb: number
  /** A call through the proxy, or an OTLP batch. */
  relayMb: number
  /** All the files of one import. */
  uploadGb: number
  /** For each caller. */
  requestsPerMinute: number
  /** The same for the instance's owner, through whom every local agent calls when there are no accounts. */
  ownerRequestsPerMinute: number
  /** Event streams that one caller may hold open. */
  streams: number
}

const size = z.coerce.number('Give a number').positive('Give a number above 0')
const count = size.int('Give a whole number')

const variablesSchema = z.object({
  ETHOGRAM_MAX_BODY_MB: size.max(256, 'Give at most 256').default(16),
  ETHOGRAM_MAX_RELAY_MB: size.max(256, 'Give at most 256').default(64),
  ETHOGRAM_MAX_UPLOAD_GB: size.default(32),
  ETHOGRAM_REQUESTS_PER_MINUTE: count.optional(),
  ETHOGRAM_MAX_STREAMS: count.default(100),
})

/** Names every variable that is wrong. The launcher calls it first, so that a running server never meets one. */
export function readLimits(variables: Record<string, string | undefined> = process.env): Limits {
  const given = Object.keys(variablesSchema.shape).map((name) => [name, variables[name] || undefined])
  const { data, error } = variablesSchema.safeParse(Object.fromEntries(given))
  if (!data) {
    const problems = error.issues.map(({ path, message }) => `${String(path[0])}: ${message}.`)
    throw new EthogramError('invalid', problems.join(' '))
  }
  return {
    bodyMb: data.ETHOGRAM_MAX_BODY_MB,
    relayMb: data.ETHOGRAM_MAX_RELAY_MB,
    uploadGb: data.ETHOGRAM_MAX_UPLOAD_GB,
    requestsPerMinute: data.ETHOGRAM_REQUESTS_PER_MINUTE ?? 12_000,
    ownerRequestsPerMinute: data.ETHOGRAM_REQUESTS_PER_MINUTE ?? 120_000,
    streams: data.ETHOGRAM_MAX_STREAMS,
  }
}
