import { queryOptions, type UseQueryResult, useMutation, useQuery, useQueryClient } from '@tanstack/react-query'
import type { List } from '@/lib/client/api'
import type { ChatEvent, ChatListing, ChatRequest, ChatView, Core, CoresView } from '@/lib/client/views/chat'
import { agentRoute, apiUrl, get, patch, post, refusal, remove, unreachable, workspaceHeaders } from './http'
import { useAnswer } from './use-answer'
import type { Mutation } from './use-change'

const chatRoute = (id: string): string => `/chats/${encodeURIComponent(id)}`

export function chatQuery(id: string) {
  return queryOptions({
    queryKey: [chatRoute(id)],
    queryFn: ({ signal }) => get<ChatView>(chatRoute(id), signal),
    meta: { topics: ['conversations'] },
  })
}

export function useChat(id: string | null): UseQueryResult<ChatView> {
  return useQuery({ ...chatQuery(id ?? ''), enabled: id !== null })
}

export function useRecentChats(agent: string): UseQueryResult<List<ChatListing>> {
  return useAnswer(agentRoute(agent, '/chats'), { meta: { topics: ['conversations'], agent } })
}

export function useCores(agent: string): UseQueryResult<CoresView> {
  return useAnswer(agentRoute(agent, '/cores'), { meta: { topics: ['models'], agent } })
}

/** Null brings the standard cores back. */
export function useChangeCores(agent: string): Mutation<Core[] | null, CoresView> {
  const client = useQueryClient()
  const path = agentRoute(agent, '/cores')
  return useMutation({
    mutationFn: (cores) => (cores ? patch<CoresView>(path, { cores }) : remove<CoresView>(path)),
    onSuccess: (view) => void client.setQueryData([path], view),
  })
}

export async function* chatEvents(agent: string, request: ChatRequest): AsyncGenerator<ChatEvent> {
  const lost = (): never => {
    throw unreachable()
  }
  const headers = { 'content-type': 'application/json', ...workspaceHeaders() }
  const init = { method: 'POST', headers, body: JSON.stringify(request) }
  const response = await fetch(apiUrl(agentRoute(agent, '/chat')), init).catch(lost)
  if (!response.ok || !response.body) throw refusal(response.status, await response.json().catch(() => null))

  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader()
  let unfinished = ''
  for (let piece = await reader.read().catch(lost); !piece.done; piece = await reader.read().catch(lost)) {
    const lines = (unfinished + piece.value).split('\n')
    unfinished = lines.pop() ?? ''
    for (const line of lines) yield JSON.parse(line)
  }
}

export function stopChat(id: string): Promise<unknown> {
  return post(`${chatRoute(id)}/stop`)
}
