import { z } from 'zod'
import type { ConnectionChange, ModelLimits, ModelServer } from '@/lib/client/views/models'
import { baseUrlSchema } from '@/lib/common/address'
import { EthogramError } from '@/lib/common/errors'

export interface KeyedServer extends ModelServer {
  key: string | null
}

export interface Connection extends KeyedServer, ModelLimits {}

export const DEFAULT_LIMITS: ModelLimits = {
  contextTokens: 8192,
  dailyTokens: 500_000,
  timeoutSeconds: 120,
  observes: true,
  substanceWords: 60,
}

const urlSchema = baseUrlSchema('http://localhost:11434/v1').transform((url) => url.replace(/\/chat\/completions$/, ''))

const modelNameSchema = z
  .string()
  .trim()
  .min(1, 'Give the name of a model')
  .max(300)
  .regex(/^[^\p{Cc}\p{Cs}]*$/u, 'A model’s name cannot hold control characters')

const keySchema = z
  .string()
  .trim()
  .max(4000)
  .regex(/^[!-~]+$/, 'A key has only unaccented letters, digits and punctuation')

export const serverSchema = z.strictObject({
  provider: z.enum(['openai-compatible', 'anthropic']).default('openai-compatible'),
  url: urlSchema,
  model: modelNameSchema,
  observerModel: modelNameSchema.nullable().default(null),
})

export const limitsSchema = z
  .strictObject({
    contextTokens: z.int().min(2048).max(10_000_000),
    dailyTokens: z.int().min(0).max(1_000_000_000),
    // Node's own fetch gives up on a silent server after five minutes.
    timeoutSeconds: z.int().min(1).max(300),
    observes: z.boolean(),
    substanceWords: z.int().min(0).max(10_000),
  })
  .partial()

export const connectionChangeSchema = z.strictObject({
  server: serverSchema.extend({ key: keySchema.nullish() }).nullish(),
  limits: limitsSchema.optional(),
})

const variablesSchema = z.object({
  ETHOGRAM_MODEL_URL: urlSchema,
  ETHOGRAM_MODEL: z.string('Give the name of a model').pipe(modelNameSchema),
  ETHOGRAM_MODEL_KEY: keySchema.optional(),
  ETHOGRAM_OBSERVER_MODEL: modelNameSchema.optional(),
})

type Variables = Record<string, string | undefined>

/** Null if they name no address. The variables' key is only ever paired with the variables' address. */
export function serverFromVariables(
  variables: Variables,
): { server: KeyedServer | null; problem: string | null } | null {
  if (!variables.ETHOGRAM_MODEL_URL) return null
  const given = Object.keys(variablesSchema.shape).map((name) => [name, variables[name] || undefined])
  const { data, error } = variablesSchema.safeParse(Object.fromEntries(given))
  if (!data) {
    return {
      server: null,
      problem: error.issues.map(({ path, message }) => `${String(path[0])}: ${message}.`).join(' '),
    }
  }
  const server: KeyedServer = {
    provider: 'openai-compatible',
    url: data.ETHOGRAM_MODEL_URL,
    model: data.ETHOGRAM_MODEL,
    observerModel: data.ETHOGRAM_OBSERVER_MODEL ?? null,
    key: data.ETHOGRAM_MODEL_KEY ?? null,
  }
  return { server, problem: null }
}

/** A stored key stays with its address. Otherwise whoever can change the address could have the key sent to them. */
export function changedServer(stored: KeyedServer | null, change: ConnectionChange['server']): KeyedServer | null {
  if (change === undefined) return stored
  if (change === null) return null
  if (change.key !== undefined || !stored?.key) return { ...change, key: change.key ?? null }
  if (change.url === stored.url && change.provider === stored.provider) return { ...change, key: stored.key }
  throw new EthogramError(
    'invalid',
    'server.key: The saved key belongs to another address. Enter it again, or remove it',
  )
}
