// A model's server on loopback that answers as a test tells it to, in OpenAI's protocol or Anthropic's.
import { once } from 'node:events'
import { createServer, type IncomingHttpHeaders, type IncomingMessage, type ServerResponse } from 'node:http'
import type { AddressInfo } from 'node:net'

export interface ModelRequest {
  model: string
  system: string
  /** The text of every message, the system's included. */
  prompt: string
  streams: boolean
  /** It asked the server to hold the answer to a schema. */
  constrained: boolean
  body: Record<string, unknown>
  headers: IncomingHttpHeaders
  /** Resolves when the answer has ended or the caller has hung up. */
  closed: Promise<unknown>
}

export interface Completion {
  text: string
  reasoning?: string
  /** `length` is the token limit. `hang` sends the text and then nothing, and `drop` then hangs up. */
  ending?: 'stop' | 'length' | 'hang' | 'drop'
  /** False leaves the token counts out. */
  usage?: false
}

export interface Refusal {
  status: number
  message?: string
  headers?: Record<string, string>
}

export type Scripted = string | { json: unknown } | Completion | Refusal

/** A promise that never settles is a server that never answers. */
export type Script = (request: ModelRequest, index: number) => Scripted | Promise<Scripted>

export const SCRIPTED_USAGE = { inputTokens: 100, outputTokens: 20 }

/** Gives each answer in turn, and then repeats the last. */
export function inTurn(...answers: Scripted[]): Script {
  let next = 0
  return () => answers[Math.min(next++, answers.length - 1)] as Scripted
}

/** The core that a chat's request is for, or undefined for the synthesis. */
export function coreOf({ system }: ModelRequest): string | undefined {
  return /the voice called "(.+?)"/.exec(system)?.[1]
}

type Content = string | { text?: string }[] | undefined

function textOf(content: Content): string {
  return typeof content === 'string' ? content : (content ?? []).map(({ text }) => text ?? '').join('\n')
}

async function readRequest(incoming: IncomingMessage, response: ServerResponse): Promise<ModelRequest> {
  const body = JSON.parse(Buffer.concat(await incoming.toArray()).toString())
  const messages: { role: string; content: Content }[] = body.messages
  const system = textOf(body.system ?? messages.find(({ role }) => role === 'system')?.content)
  const said = messages.filter(({ role }) => role !== 'system').map(({ content }) => textOf(content))
  return {
    model: body.model,
    system,
    prompt: [system, ...said].join('\n'),
    streams: body.stream === true,
    constrained: Boolean(body.response_format ?? body.output_config?.format ?? body.tools),
    body,
    headers: incoming.headers,
    closed: once(response, 'close'),
  }
}

interface Wire {
  whole: object
  opening: object[]
  closing: object[]
}

const piecesOf = (text: string): string[] => text.match(/.{1,5}/gsu) ?? []

function openAiWire({ text, reasoning, ending, usage }: Completion): Wire {
  const counts = usage ?? { prompt_tokens: SCRIPTED_USAGE.inputTokens, completion_tokens: SCRIPTED_USAGE.outputTokens }
  const finish_reason = ending === 'length' ? 'length' : 'stop'
  const message = { role: 'assistant', content: text, reasoning_content: reasoning }
  const deltas = [
    { role: 'assistant', reasoning_content: reasoning },
    ...piecesOf(text).map((content) => ({ content })),
  ]
  return {
    whole: { choices: [{ message, finish_reason }], usage: counts || undefined },
    opening: deltas.map((delta) => ({ choices: [{ delta }] })),
    closing: [{ choices: [{ delta: {}, finish_reason }], usage: counts || undefined }],
  }
}

function anthropicWire({ text, ending }: Completion): Wire {
  const usage = { input_tokens: SCRIPTED_USAGE.inputTokens, output_tokens: SCRIPTED_USAGE.outputTokens }
  const stop_reason = ending === 'length' ? 'max_tokens' : 'end_turn'
  return {
    whole: { type: 'message', content: [{ type: 'text', text }], stop_reason, usage },
    opening: [
      { type: 'message_start', message: { usage } },
      { type: 'content_block_start', index: 0, content_block: { type: 'text', text: '' } },
      ...piecesOf(text).map((piece) => ({
        type: 'content_block_delta',
        index: 0,
        delta: { type: 'text_delta', text: piece },
      })),
    ],
    closing: [
      { type: 'content_block_stop', index: 0 },
      { type: 'message_delta', delta: { stop_reason }, usage },
      { type: 'message_stop' },
    ],
  }
}

function complete(response: ServerResponse, wire: Wire, { ending }: Completion, streams: boolean): void {
  const events = (list: object[]): string => list.map((event) => `data: ${JSON.stringify(event)}\n\n`).join('')
  response.setHeader('content-type', streams ? 'text/event-stream' : 'application/json')
  const opening = streams ? events(wire.opening) : ' '
  if (ending === 'hang') response.write(opening)
  else if (ending === 'drop') response.write(opening, () => setTimeout(() => response.destroy(), 50))
  else response.end(opening + (streams ? events(wire.closing) : JSON.stringify(wire.whole)))
}

export class ScriptedModel {
  readonly requests: ModelRequest[] = []
  private readonly server = createServer((incoming, response) => void this.answer(incoming, response))

  /** Replace `script` at any time to change what is answered next. */
  private constructor(public script: Script) {}

  static async start(script: Script = () => 'Hello.'): Promise<ScriptedModel> {
    const model = new ScriptedModel(script)
    await once(model.server.listen(0, '127.0.0.1'), 'listening')
    return model
  }

  get url(): string {
    return `http://127.0.0.1:${(this.server.address() as AddressInfo).port}/v1`
  }

  /** For `changeConnection`, or `PATCH /api/v1/model`. */
  get connection() {
    return { provider: 'openai-compatible' as const, url: this.url, model: 'speaker', observerModel: 'watcher' }
  }

  async close(): Promise<void> {
    const closed = once(this.server.close(), 'close')
    this.server.closeAllConnections()
    await closed
  }

  private async answer(incoming: IncomingMessage, response: ServerResponse): Promise<void> {
    const request = await readRequest(incoming, response)
    const scripted = await this.script(request, this.requests.push(request) - 1)
    if (typeof scripted === 'object' && 'status' in scripted) {
      const error = { type: 'error', message: scripted.message ?? 'Refused by the script.' }
      response.writeHead(scripted.status, { 'content-type': 'application/json', ...scripted.headers })
      response.end(JSON.stringify({ type: 'error', error }))
      return
    }
    const given = typeof scripted === 'string' ? { text: scripted } : scripted
    const completion = 'json' in given ? { text: JSON.stringify(given.json) } : given
    const wire = incoming.url?.endsWith('/messages') ? anthropicWire : openAiWire
    complete(response, wire(completion), completion, request.streams)
  }
}
