// One request to a model. It uses the SDK's providers directly, since `generateText` and `streamText` log errors
// that hold the prompt, and retry without asking the budget.
import { createAnthropic } from '@ai-sdk/anthropic'
import { createOpenAICompatible } from '@ai-sdk/openai-compatible'
import type { JSONSchema7, LanguageModel } from 'ai'
import type { Connection } from './connection'
import { type Fault, faultOf } from './failure'
import { answerWithoutKey, partialWithoutKey } from './key-mask'
import type { Quirk } from './quirks'
import type { Usage } from './tokens'

type SdkModel = Extract<LanguageModel, { specificationVersion: 'v3' }>
type SdkOptions = Parameters<SdkModel['doGenerate']>[0]
type SdkEnding = Pick<Awaited<ReturnType<SdkModel['doGenerate']>>, 'finishReason' | 'usage'>

export interface PromptMessage {
  role: 'user' | 'assistant'
  content: string
}

export interface Sending {
  system: string
  messages: PromptMessage[]
  maxOutputTokens: number
  temperature?: number
  signal?: AbortSignal
  format?: JSONSchema7
  /** Streams the answer, and is given all of it so far. */
  onProgress?: (raw: string) => void
}

export interface Received {
  raw: string
  /** Reasoning that the server gave apart from the answer. */
  reasoning: string
  cutOff: boolean
  usage: Partial<Usage>
  fault: Fault | null
}

/** A redirect would take the key to an address that nobody entered. */
const fetchDirectly: typeof fetch = (input, init) => fetch(input, { ...init, redirect: 'manual' })

function sdkModel({ provider, url, key, model }: Connection, quirks: ReadonlySet<Quirk>): SdkModel {
  // Given no key at all, the provider would look for one in the environment.
  const settings = { baseURL: url, apiKey: key ?? '', fetch: fetchDirectly }
  if (provider === 'anthropic') return createAnthropic(settings)(model)
  return createOpenAICompatible({
    ...settings,
    name: 'server',
    supportsStructuredOutputs: true,
    includeUsage: !quirks.has('no-stream-options'),
    transformRequestBody: ({ max_tokens, ...body }) => ({
      ...body,
      [quirks.has('max-completion-tokens') ? 'max_completion_tokens' : 'max_tokens']: max_tokens,
    }),
  }).chatModel(model)
}

function sdkOptions(sending: Sending, quirks: ReadonlySet<Quirk>, abortSignal: AbortSignal): SdkOptions {
  const { system, messages, maxOutputTokens, temperature, format } = sending
  return {
    prompt: [
      { role: 'system', content: system },
      ...messages.map(({ role, content }) => ({ role, content: [{ type: 'text' as const, text: content }] })),
    ],
    maxOutputTokens,
    temperature: quirks.has('no-temperature') ? undefined : temperature,
    responseFormat: format && { type: 'json', schema: format },
    // OpenAI's strict mode refuses any schema with an optional field.
    providerOptions: { openaiCompatible: { strictJsonSchema: false } },
    abortSignal,
  }
}

function noteEnding(received: Received, { finishReason, usage }: SdkEnding): void {
  received.cutOff = finishReason.unified === 'length'
  received.usage = { inputTokens: usage.inputTokens.total, outputTokens: usage.outputTokens.total }
}

async function receiveWhole(model: SdkModel, options: SdkOptions, received: Received): Promise<void> {
  const result = await model.doGenerate(options)
  for (const part of result.content) {
    if (part.type === 'text') received.raw += part.text
    if (part.type === 'reasoning') received.reasoning += part.text
  }
  noteEnding(received, result)
}

async function receiveStream(
  model: SdkModel,
  options: SdkOptions,
  received: Received,
  onPart: () => void,
): Promise<void> {
  const { stream } = await model.doStream(options)
  for await (const part of stream) {
    if (part.type === 'error') throw part.error
    if (part.type === 'text-delta') received.raw += part.delta
    if (part.type === 'reasoning-delta') received.reasoning += part.delta
    if (part.type === 'finish') noteEnding(received, part)
    onPart()
  }
}

/** Never throws. What had arrived before a fault is kept. */
export async function send(connection: Connection, quirks: ReadonlySet<Quirk>, sending: Sending): Promise<Received> {
  const { signal, onProgress } = sending
  const received: Received = { raw: '', reasoning: '', cutOff: false, usage: {}, fault: null }
  const silence = new AbortController()
  const timer = setTimeout(() => silence.abort(), connection.timeoutSeconds * 1000)
  const onPart = (): void => {
    timer.refresh()
    onProgress?.(partialWithoutKey(received.raw, connection.key))
  }
  try {
    const model = sdkModel(connection, quirks)
    const options = sdkOptions(sending, quirks, AbortSignal.any(signal ? [signal, silence.signal] : [silence.signal]))
    await (onProgress ? receiveStream(model, options, received, onPart) : receiveWhole(model, options, received))
  } catch (error) {
    if (signal?.aborted) received.fault = faultOfAbort(signal)
    else received.fault = silence.signal.aborted ? { cause: 'timeout' } : faultOf(error, connection.key)
  } finally {
    clearTimeout(timer)
  }
  const masked = (text: string): string => answerWithoutKey(text, connection.key)
  return { ...received, raw: masked(received.raw), reasoning: masked(received.reasoning) }
}

/** A caller's deadline, as `AbortSignal.timeout` makes one, is a timeout. Any other abort is a stop. */
export function faultOfAbort({ reason }: AbortSignal): Fault {
  return { cause: reason instanceof Error && reason.name === 'TimeoutError' ? 'timeout' : 'stopped' }
}
