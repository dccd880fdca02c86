import type { ConnectView, Way } from '@/lib/client/views/connect'
import { otlpSnippet } from './otlp-snippet'
import { shipSnippet } from './ship-snippet'
import {
  anthropicSnippet,
  clientSnippet,
  curlSnippet,
  mcpHttpSnippet,
  mcpStdioSnippet,
  openAiSnippet,
  recorderSnippet,
} from './snippets'
import type { Target } from './target'

interface WayIn {
  label: string
  summary: string
  snippets(target: Target, connect: Pick<ConnectView, 'mcpCommand'>): { title: string; code: string }[]
}

export const WAYS: Record<Way, WayIn> = {
  proxy: {
    label: 'Proxy',
    summary:
      'Point your agent’s base URL here. Each call goes on to your provider unchanged, with your own key, and Ethogram keeps a copy of the words but never of the key.',
    snippets: (target) => [
      { title: 'OpenAI, for chat completions or Responses', code: openAiSnippet(target) },
      { title: 'Anthropic', code: anthropicSnippet(target) },
    ],
  },
  otlp: {
    label: 'OpenTelemetry',
    summary:
      'If your agent already sends traces, add Ethogram as an OTLP/HTTP endpoint. The spans must carry the messages, so turn content capture on.',
    snippets: (target) => [{ title: 'JavaScript', code: otlpSnippet(target) }],
  },
  mcp: {
    label: 'MCP',
    summary:
      'Gives an agent two tools: one reads what is believed about it, and one records a conversation. It can reach nothing else. What it records is its own account, so prefer another way for a faithful copy.',
    snippets: (target, { mcpCommand }) => {
      const overHttp = { title: 'For the host’s MCP settings, over HTTP', code: mcpHttpSnippet(target) }
      // The command opens the store itself, so it is no way into a shared server.
      if (target.token) return [overHttp]
      const title = 'Or as a command, which also works while Ethogram is stopped'
      return [overHttp, { title, code: mcpStdioSnippet(target, mcpCommand) }]
    },
  },
  client: {
    label: 'Client',
    summary:
      'A small typed library for JavaScript. It sends in the background, tries again after a failure, and never throws into your agent’s reply.',
    snippets: (target) => [{ title: 'With the ethogram package installed', code: clientSnippet(target) }],
  },
  recorder: {
    label: 'Recorder',
    summary:
      'For an agent that acts. Wrap an action with the effect that you expect, and each call is recorded with what really happened. Events go to a local file first, so it works while Ethogram is down.',
    snippets: (target) => [
      { title: 'With the ethogram package installed', code: recorderSnippet(target) },
      { title: 'To send what a program left on disk when it ended', code: shipSnippet(target) },
    ],
  },
  api: {
    label: 'HTTP',
    summary: 'From any language, post a conversation as it grows. Messages that were sent before are not stored twice.',
    snippets: (target) => [{ title: 'curl', code: curlSnippet(target) }],
  },
}
