import type { z } from 'zod'
import type { ModelCall } from '@/lib/client/views/model-observer'
import type { FailureCause } from '@/lib/client/views/models'
import type { Model } from '@/lib/models/model'
import type { Prompt } from './prompts'

export interface Failure {
  cause: FailureCause | 'internal'
  /** Fixed words, which quote nothing. */
  message: string
  /** How long the server asked to be left alone. */
  retryAfterMs?: number
}

/** One cycle's talk with the model. It keeps every call, and the id of everything that the prompts held. */
export class Interview {
  readonly calls: ModelCall[] = []
  readonly turnIds = new Set<string>()
  readonly notes: { id: string; cycleId: string }[] = []
  readonly patterns = new Set<string>()

  constructor(
    readonly model: Model,
    private readonly signal?: AbortSignal,
  ) {}

  async ask<Answer>(
    step: ModelCall['step'],
    { system, user }: Prompt,
    schema: z.ZodType<Answer>,
    maxOutputTokens: number,
  ): Promise<{ answer: Answer } | Failure> {
    const messages = [{ role: 'user' as const, content: user }]
    const ask = { system, messages, maxOutputTokens, temperature: 0, signal: this.signal }
    const outcome = await this.model.structured(ask, schema)
    for (const { model: _, constrained: __, ...attempt } of outcome.attempts) this.calls.push({ step, ...attempt })
    if (outcome.ok) return { answer: outcome.value }
    const { cause, message, retryAfterMs } = outcome
    return { cause, message, retryAfterMs }
  }
}
