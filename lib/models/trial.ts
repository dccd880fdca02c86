import { z } from 'zod'
import type { ConnectionChange, Trial } from '@/lib/client/views/models'
import type { Day } from '@/lib/common/days'
import { EthogramError } from '@/lib/common/errors'
import type { Scope } from '@/lib/common/scope'
import { dailyBudget } from './budget'
import type { Ask, Outcome } from './call'
import { readConnection } from './connection-store'
import { modelOf } from './model'

const birdsSchema = z.object({ birds: z.array(z.string()) })

function asking(content: string, signal: AbortSignal): Ask {
  // Room for a model that thinks before it answers.
  return { system: 'Answer briefly.', messages: [{ role: 'user', content }], maxOutputTokens: 1024, signal }
}

function remarkOn(kind: Trial['kind'], { ok, attempts }: Outcome<unknown>): string | null {
  const last = attempts.at(-1)
  if (!ok) return last?.detail ?? null
  if (kind === 'structured' && !last?.constrained) return 'The server takes no schema, so it is given in the prompt.'
  return attempts.length > 1 ? `It took ${attempts.length} attempts.` : null
}

function trialOf(kind: Trial['kind'], model: string, outcome: Outcome<unknown>): Trial {
  const milliseconds = outcome.attempts.reduce((sum, attempt) => sum + attempt.milliseconds, 0)
  return { kind, model, milliseconds, problem: outcome.ok ? null : outcome.message, detail: remarkOn(kind, outcome) }
}

/** Tries the connection as `change` would leave it: streamed text, as chat needs, then JSON, as the observer does. */
export async function tryConnection(
  scope: Scope,
  change: ConnectionChange,
  today: Day,
  signal: AbortSignal,
): Promise<Trial[]> {
  const connection = await readConnection(scope, change)
  if (!connection) throw new EthogramError('invalid', 'server: Give a server to test')
  const budget = dailyBudget(scope, 'test', today, connection.dailyTokens)

  const speaker = modelOf(connection, budget)
  const spoken = await speaker.stream(asking('Say hello.', signal), () => undefined)
  const text = trialOf('text', speaker.name, spoken)
  // The second try would only meet the same fault.
  if (!spoken.ok) return [text]

  const observer = modelOf({ ...connection, model: connection.observerModel ?? connection.model }, budget)
  const question = 'List the birds in "A heron watched an otter". Answer in JSON, as {"birds": [names]}.'
  return [text, trialOf('structured', observer.name, await observer.structured(asking(question, signal), birdsSchema))]
}
