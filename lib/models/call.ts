import type { JSONSchema7 } from 'ai'
import type { FailureCause } from '@/lib/client/views/models'
import { countFailure, NamedFailure } from '@/lib/common/failures'
import { pause } from '@/lib/common/pause'
import { storable } from '@/lib/common/text'
import type { Connection } from './connection'
import { FAILURE_MESSAGES, type Fault } from './failure'
import { type Quirk, quirkShownBy } from './quirks'
import { pauseBeforeRetry, reminded } from './retry'
import { faultOfAbort, type Received, type Sending, send } from './send'
import { type Spoken, splitThinking, visibleSoFar } from './thinking'
import { estimateTokens, type Usage } from './tokens'

/** Sets aside the most that a request could use, or gives null. What it gives is then told what was used. */
export type Budget = (most: Usage) => Promise<((used: Usage) => Promise<void>) | null>

export type Ask = Omit<Sending, 'format' | 'onProgress'>

/** One request and what came of it. `prompt`, `answer` and `detail` can all hold a conversation's words. */
export interface Attempt extends Usage {
  model: string
  /** Every message that was sent, each under its role. */
  prompt: string
  /** As it came, with any thinking. */
  answer: string
  failure: FailureCause | null
  detail: string | null
  /** Whether the server was asked to hold the answer to a schema. */
  constrained: boolean
  milliseconds: number
}

export type Outcome<Value> =
  | { ok: true; value: Value; attempts: Attempt[] }
  | { ok: false; cause: FailureCause; message: string; retryAfterMs?: number; attempts: Attempt[] }

export interface Answer extends Spoken {
  /** It ran into `maxOutputTokens`. */
  cutOff: boolean
}

export interface Line {
  connection: Connection
  budget: Budget
  /** Learnt from the server's refusals, and kept for later calls. */
  quirks: Set<Quirk>
}

export interface Reader<Value> {
  read(answer: Answer): { value: Value } | Fault
  format?: JSONSchema7
  onText?: (soFar: string) => void
}

/** Faults after which the server may have worked on the prompt, and so may charge for it. */
const MAY_BE_CHARGED: (FailureCause | undefined)[] = [undefined, 'stopped', 'timeout']

function promptOf({ system, messages }: Sending): string {
  return [{ role: 'system', content: system }, ...messages]
    .map(({ role, content }) => `[${role}]\n${content}`)
    .join('\n\n')
}

function usageOf({ raw, reasoning, usage, fault }: Received, most: Usage): Usage {
  const charged = raw !== '' || reasoning !== '' || MAY_BE_CHARGED.includes(fault?.cause)
  return {
    inputTokens: usage.inputTokens || (charged ? most.inputTokens : 0),
    outputTokens: usage.outputTokens || estimateTokens(reasoning + raw),
  }
}

function readAnswer<Value>(
  { raw, reasoning, cutOff, fault }: Received,
  reader: Reader<Value>,
): { value: Value } | Fault {
  if (fault) return fault
  const spoken = splitThinking(storable(raw))
  const text = spoken.text.trim()
  if (!text) return { cause: cutOff ? 'cut-off' : 'empty' }
  return reader.read({ text, reasoning: storable(reasoning).trim() || spoken.reasoning, cutOff })
}

async function attempt<Value>(
  line: Line,
  quirks: Set<Quirk>,
  sending: Sending,
  reader: Reader<Value>,
  attempts: Attempt[],
): Promise<{ value: Value } | Fault> {
  if (sending.signal?.aborted) return faultOfAbort(sending.signal)
  const prompt = promptOf(sending)
  const most = { inputTokens: estimateTokens(prompt), outputTokens: sending.maxOutputTokens }
  const settle = await line.budget(most)
  if (!settle) return { cause: 'budget' }

  const started = performance.now()
  const received = await send(line.connection, quirks, sending)
  const milliseconds = Math.round(performance.now() - started)
  const usage = usageOf(received, most)
  await settle(usage)

  const result = readAnswer(received, reader)
  const fault = 'cause' in result ? result : null
  attempts.push({
    model: line.connection.model,
    prompt: storable(prompt),
    answer: storable(received.reasoning ? `<think>${received.reasoning}</think>\n${received.raw}` : received.raw),
    failure: fault?.cause ?? null,
    detail: fault?.detail ? storable(fault.detail) : null,
    constrained: sending.format !== undefined,
    milliseconds,
    ...usage,
  })
  return result
}

/** Asks until there is a usable answer or no reason to ask again. A model's faults are returned, never thrown. */
export async function call<Value>(line: Line, ask: Ask, reader: Reader<Value>): Promise<Outcome<Value>> {
  const attempts: Attempt[] = []
  const faults: Fault[] = []
  const quirks = new Set(line.quirks)
  let shown = ''
  const onProgress = (raw: string): void => {
    const visible = visibleSoFar(raw)
    if (visible === shown) return
    shown = visible
    reader.onText?.(visible)
  }

  for (;;) {
    const format = quirks.has('no-response-format') ? undefined : reader.format
    const worded = reader.format ? reminded(ask, reader.format, format !== undefined, faults) : ask
    const sending = { ...worded, format, onProgress: reader.onText && onProgress }
    const result = await attempt(line, quirks, sending, reader, attempts)
    if ('value' in result) {
      for (const quirk of quirks) line.quirks.add(quirk)
      return { ok: true, value: result.value, attempts }
    }

    const quirk = shown ? null : quirkShownBy(result, quirks, format !== undefined)
    if (quirk) {
      quirks.add(quirk)
      continue
    }
    faults.push(result)
    // A stop was asked for, and a spent budget is a limit that held.
    if (result.cause !== 'stopped' && result.cause !== 'budget') countFailure('model', new NamedFailure(result.cause))
    // Words that were shown cannot be taken back, so a stream that breaks is not begun again.
    const pauseMs = shown ? null : pauseBeforeRetry(faults)
    const { cause, retryAfterMs } = result
    if (pauseMs === null) return { ok: false, cause, message: FAILURE_MESSAGES[cause], retryAfterMs, attempts }
    // An abort ends the pause, and the next attempt reports it.
    await pause(pauseMs, ask.signal)
  }
}
