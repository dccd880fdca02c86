// A provider on loopback that speaks all three protocols of the proxy, cutting its answers in the middle of characters.
import { once } from 'node:events'
import { createServer, type IncomingHttpHeaders, type ServerResponse } from 'node:http'
import type { AddressInfo } from 'node:net'
import { buffer } from 'node:stream/consumers'
import { setImmediate as tick } from 'node:timers/promises'

export const REASONING = 'The timetable changed in spring.'
export const ANSWER = 'The night ferry ⛴ leaves Tromsø at half past ten.'
export const CALL = { id: 'call_1', name: 'timetable', input: { port: 'Tromsø' } }

const halves = (text: string) => [text.slice(0, 9), text.slice(9)]
const ARGUMENTS = JSON.stringify(CALL.input, null, 1)

export const sse = (events: object[]) =>
  events.map((event) => `${'type' in event ? `event: ${event.type}\n` : ''}data: ${JSON.stringify(event)}\n\n`).join('')

function chatCompletions(calls: boolean) {
  const call = { id: CALL.id, type: 'function', function: { name: CALL.name, arguments: ARGUMENTS } }
  const said = calls ? { content: null, tool_calls: [call] } : { content: ANSWER }
  const finish_reason = calls ? 'tool_calls' : 'stop'
  const deltas = calls
    ? [
        { tool_calls: [{ ...call, index: 0, function: { name: CALL.name, arguments: '' } }] },
        ...halves(ARGUMENTS).map((piece) => ({ tool_calls: [{ index: 0, function: { arguments: piece } }] })),
      ]
    : halves(ANSWER).map((content) => ({ content }))
  const chunk = (choices: object[]) => ({ id: 'chat_1', object: 'chat.completion.chunk', model: 'ferry-1', choices })
  const chunks = [{ role: 'assistant', reasoning_content: REASONING }, ...deltas].map((delta) =>
    chunk([{ index: 0, delta }]),
  )
  const message = { role: 'assistant', reasoning_content: REASONING, ...said }
  return {
    whole: { id: 'chat_1', model: 'ferry-1', choices: [{ index: 0, message, finish_reason }] },
    stream: `: waiting\n\n${sse([...chunks, chunk([{ index: 0, delta: {}, finish_reason }]), chunk([])])}data: [DONE]\n\n`,
  }
}

function responses(calls: boolean, serial: number) {
  const thought = { type: 'reasoning', id: 'rs_1', summary: [{ type: 'summary_text', text: REASONING }] }
  const said = calls
    ? { type: 'function_call', call_id: CALL.id, name: CALL.name, arguments: ARGUMENTS }
    : { type: 'message', role: 'assistant', content: [{ type: 'output_text', text: ANSWER, annotations: [] }] }
  const whole = { id: `resp_${serial}`, object: 'response', model: 'ferry-1', output: [thought, said] }
  const type = calls ? 'response.function_call_arguments.delta' : 'response.output_text.delta'
  const events = [
    { type: 'response.created', response: { ...whole, output: [] } },
    { type: 'response.output_item.done', output_index: 0, item: thought },
    ...halves(calls ? ARGUMENTS : ANSWER).map((delta) => ({ type, output_index: 1, delta })),
    { type: 'response.output_item.done', output_index: 1, item: said },
    { type: 'response.completed', response: whole },
  ]
  return { whole, stream: sse(events) }
}

function messages(calls: boolean) {
  const thought = { type: 'thinking', thinking: REASONING, signature: 'opaque' }
  const said = calls ? { type: 'tool_use', ...CALL } : { type: 'text', text: ANSWER }
  const usage = { input_tokens: 1, output_tokens: 1 }
  const whole = { id: 'msg_1', type: 'message', role: 'assistant', model: 'ferry-1', content: [thought, said], usage }
  const deltas = calls
    ? halves(ARGUMENTS).map((partial_json) => ({ type: 'input_json_delta', partial_json }))
    : halves(ANSWER).map((text) => ({ type: 'text_delta', text }))
  const block = (index: number, content_block: object, pieces: object[]) => [
    { type: 'content_block_start', index, content_block },
    ...pieces.map((delta) => ({ type: 'content_block_delta', index, delta })),
    { type: 'content_block_stop', index },
  ]
  const events = [
    { type: 'message_start', message: { ...whole, content: [] } },
    { type: 'ping' },
    ...block(0, { ...thought, thinking: '' }, [{ type: 'thinking_delta', thinking: REASONING }]),
    ...block(1, calls ? { ...said, input: {} } : { ...said, text: '' }, deltas),
    { type: 'message_delta', delta: { stop_reason: calls ? 'tool_use' : 'end_turn' }, usage },
    { type: 'message_stop' },
  ]
  return { whole, stream: sse(events) }
}

type Script = (calls: boolean, serial: number) => { whole: object; stream: string }

const SCRIPTS: Record<string, Script> = {
  '/v1/chat/completions': chatCompletions,
  '/v1/responses': responses,
  '/v1/messages': messages,
}

/** It calls a tool when a request offers one. `next` takes over the next answer. */
export async function scriptedUpstream(port = 0) {
  const upstream = {
    url: '',
    requests: [] as { url?: string; headers: IncomingHttpHeaders; raw: string }[],
    sent: [] as string[],
    next: null as ((response: ServerResponse) => unknown) | null,
    close: () => server.close().closeAllConnections(),
  }
  const server = createServer(async (request, response) => {
    const raw = (await buffer(request)).toString()
    upstream.requests.push({ url: request.url, headers: request.headers, raw })
    const { next } = upstream
    upstream.next = null
    if (next) return next(response)

    const script = SCRIPTS[request.url?.split('?')[0] ?? '']
    if (!script) return response.writeHead(404).end()
    const asked = JSON.parse(raw)
    const { whole, stream } = script(Boolean(asked.tools), upstream.requests.length)
    const bytes = Buffer.from(asked.stream ? stream : JSON.stringify(whole))
    upstream.sent.push(bytes.toString())
    response.writeHead(200, { 'content-type': asked.stream ? 'text/event-stream' : 'application/json' })
    for (let start = 0; start < bytes.length; start += 31) {
      response.write(bytes.subarray(start, start + 31))
      await tick()
    }
    response.end()
  })
  await once(server.listen(port, '127.0.0.1'), 'listening')
  upstream.url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/v1`
  return upstream
}
