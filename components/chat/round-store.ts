import type { QueryClient } from '@tanstack/react-query'
import { create } from 'zustand'
import { chatEvents, chatQuery } from '@/components/data/chat'
import type { ChatEvent, ChatRequest } from '@/lib/client/views/chat'
import { messageOf } from '@/lib/common/errors'
import { advance, type LiveReply } from './live-reply'

export type Failure = Omit<Extract<ChatEvent, { type: 'failed' }>, 'type'>

/** The answering of one message. It lives outside the page, so that following a link does not stop a reply. */
export interface Round {
  busy: boolean
  reply: LiveReply | null
  /** How many turns were stored when `reply` began. One more means that the stored reply has taken its place. */
  storedTurns: number
  failures: Failure[]
}

const IDLE: Round = { busy: false, reply: null, storedTurns: 0, failures: [] }

const useRounds = create<Record<string, Round>>(() => ({}))

export function useRound(conversation: string | null): Round {
  return useRounds((rounds) => rounds[conversation ?? ''] ?? IDLE)
}

function update(id: string, change: (round: Round) => Partial<Round>): void {
  useRounds.setState((rounds) => ({ [id]: { ...(rounds[id] ?? IDLE), ...change(rounds[id] ?? IDLE) } }))
}

async function refresh(client: QueryClient, id: string): Promise<number> {
  const query = chatQuery(id)
  // A request in flight may have been answered before the turn was stored.
  await client.cancelQueries(query)
  await client.prefetchQuery({ ...query, staleTime: 0 })
  return client.getQueryData(query.queryKey)?.turns.length ?? 0
}

async function follow(client: QueryClient, id: string, agent: string, events: AsyncIterable<ChatEvent>): Promise<void> {
  const fail = (failure: Failure): void => update(id, ({ failures }) => ({ failures: [...failures, failure] }))
  try {
    for await (const event of events) {
      if (event.type === 'reply') {
        const storedTurns = await refresh(client, id)
        update(id, () => ({ storedTurns, reply: null }))
      }
      if (event.type === 'failed') fail(event)
      update(id, ({ reply }) => ({ reply: advance(reply, event) }))
    }
  } catch (error) {
    fail({ agent, cause: 'lost', message: messageOf(error) })
  } finally {
    update(id, () => ({ busy: false, reply: null }))
  }
}

/** Resolves to the conversation's id once the message is stored, and goes on to follow the replies. */
export async function startRound(client: QueryClient, agent: string, request: ChatRequest): Promise<string> {
  const events = chatEvents(agent, request)
  const { value: first } = await events.next()
  if (first?.type !== 'conversation') throw new Error('Ethogram’s answer ended before it began.')
  const { id } = first
  update(id, () => ({ ...IDLE, busy: true }))
  const storedTurns = await refresh(client, id)
  update(id, () => ({ storedTurns }))
  void follow(client, id, agent, events)
  return id
}
