import { turnOf } from '../runs'
import { assistant, chat, keyValues, logRecord, logs, span, traces, user } from '../spans'
import { conversation, exchange, PLAIN, QUESTION } from '../talk'
import { ANYONE, RECORDERS, signedIn } from './callers'
import { type Row, refusing, type Table } from './row'

const AS_ADA = { ...chat([user(QUESTION)], [assistant(PLAIN)]), 'gen_ai.agent.name': 'ada' }
const GENAI_EVENT = logRecord(null, 'gen_ai.client.inference.operation.details', {})

export const overMcp = (method: string, params?: object) => ({ jsonrpc: '2.0', id: 1, method, params })

/** MCP answers a call that failed with 200. */
const mcp: Row = {
  who: RECORDERS,
  async read(response) {
    const text = await response.text()
    const { error, result } = JSON.parse(text)
    if (error || result.isError) throw new Error(text)
    return text
  },
}

const proxy: Row = {
  who: ['steward’s token', 'agent'],
  // It takes no cookie. The stranger's workspace has no upstream, and is not lent ours.
  refusals: { ...refusing(signedIn(ANYONE), 401), 'stranger’s token': 409 },
  at: ({ upstream }) => {
    upstream.next = (response) => response.end('{}')
    return { path: 'models' }
  },
}

export const RECORDING: Table = {
  'POST /api/v1/conversations': { who: RECORDERS, body: () => conversation(exchange(PLAIN)) },
  'POST /api/v1/agents/[name]/runs/[run]/events': { who: RECORDERS, at: { run: 'third' }, body: { events: turnOf(1) } },
  'PUT /api/v1/agents/[name]/declaration': { who: RECORDERS, body: { implementation: 'a loop' } },
  'POST /v1/traces': { who: RECORDERS, body: traces(span({ id: 1 }, AS_ADA)) },
  'POST /v1/logs': { who: RECORDERS, body: logs({ ...GENAI_EVENT, attributes: keyValues(AS_ADA) }) },

  'POST /mcp/[agent]': { ...mcp, body: overMcp('tools/list') },
  'MCP read_self_model': {
    ...mcp,
    shows: ['worded'],
    body: overMcp('tools/call', { name: 'read_self_model', arguments: {} }),
  },
  'MCP ethogram://self-model': {
    ...mcp,
    shows: ['worded'],
    body: overMcp('resources/read', { uri: 'ethogram://self-model' }),
  },
  'MCP record_conversation': {
    ...mcp,
    body: overMcp('tools/call', { name: 'record_conversation', arguments: { messages: exchange(PLAIN) } }),
  },

  'POST /proxy/[agent]/v1/[...path]': {
    ...proxy,
    at: ({ upstream }) => {
      upstream.next = null
      return { path: 'chat/completions' }
    },
    body: { model: 'ferry-1', messages: [{ role: 'user', content: QUESTION }] },
  },
  'GET /proxy/[agent]/v1/[...path]': proxy,
  'PUT /proxy/[agent]/v1/[...path]': proxy,
  'PATCH /proxy/[agent]/v1/[...path]': proxy,
  'DELETE /proxy/[agent]/v1/[...path]': proxy,
}
