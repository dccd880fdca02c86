import { z } from 'zod'
import type { EditionEntry, List } from '@/lib/client/api'
import type { ChatListing, ChatReplyView, ChatView, Ending } from '@/lib/client/views/chat'
import { mentionedPatterns } from '@/lib/cognition/mentions'
import type { FailedCore } from '@/lib/cognition/think'
import { unique } from '@/lib/common/collections'
import { permit, type Scope } from '@/lib/common/scope'
import type { Agent } from '@/lib/conversations/agents'
import { db } from '@/lib/db/client'
import type { Edition, Entry } from '@/lib/db/generated/client'
import { type Page, pageOf, readCursor } from '@/lib/db/paging'
import { FAILURE_MESSAGES } from '@/lib/models/failure'
import { CHAT_PREFIX, type ChatTurn, loadChat, textOf } from './chat-store'

const OPENING_LENGTH = 120

interface Beliefs {
  editions: Edition[]
  /** Latest first. */
  entries: Pick<Entry, 'id' | 'agentId' | 'pattern' | 'firstDay'>[]
}

async function beliefsBehind(turns: ChatTurn[]): Promise<Beliefs> {
  const ids = unique(turns.flatMap(({ chatReply }) => chatReply?.editionId ?? []))
  const editions = await db().edition.findMany({ where: { id: { in: ids } } })
  const entries = await db().entry.findMany({
    where: { agentId: { in: editions.map(({ agentId }) => agentId) } },
    select: { id: true, agentId: true, pattern: true, firstDay: true },
    orderBy: { firstDay: 'desc' },
  })
  return { editions, entries }
}

/** Read through the reference each time, so that a belief that was redacted from the edition goes from here too. */
function editionOf(turn: ChatTurn, { editions, entries }: Beliefs): ChatReplyView['edition'] {
  const edition = editions.find(({ id }) => id === turn.chatReply?.editionId)
  if (!edition) return null
  const told = (edition.entries as unknown as EditionEntry[]).filter(({ pattern }) =>
    turn.chatReply?.patterns.includes(pattern),
  )
  const mentioned = mentionedPatterns(textOf(turn), told)
  const begun = entries.filter(({ agentId, firstDay }) => agentId === edition.agentId && firstDay <= edition.day)
  return {
    id: edition.id,
    day: edition.day,
    entries: told.map((entry) => ({
      ...entry,
      entryId: begun.find(({ pattern }) => pattern === entry.pattern)?.id ?? null,
      mentioned: mentioned.includes(entry.pattern),
    })),
  }
}

function turnView(turn: ChatTurn, beliefs: Beliefs): ChatView['turns'][number] {
  const said = { id: turn.id, at: turn.occurredAt.toISOString(), text: textOf(turn), expired: turn.expired }
  if (!turn.agent) return { kind: 'message', ...said }
  const failedCores = (turn.chatReply?.failedCores ?? []) as unknown as FailedCore[]
  return {
    kind: 'reply',
    ...said,
    agent: turn.agent.name,
    model: turn.model,
    reasoning: textOf(turn, 'reasoning') || null,
    cores: turn.parts.filter(({ kind }) => kind === 'core').map(({ name, text }) => ({ name: name ?? '', text })),
    failedCores: failedCores.map(({ name, cause }) => ({ name, problem: FAILURE_MESSAGES[cause] })),
    ending: (turn.chatReply?.ending ?? 'finished') as Ending,
    superseded: turn.chatReply?.superseded ?? false,
    edition: editionOf(turn, beliefs),
  }
}

/** For a person to read. Nothing of it goes back into a prompt. */
export async function readChat(scope: Scope, id: string): Promise<ChatView> {
  const { turns } = await loadChat(scope, id)
  const beliefs = await beliefsBehind(turns)
  return { id, turns: turns.map((turn) => turnView(turn, beliefs)) }
}

/** The chats that an agent began or replied in, latest first. */
export async function listChats(scope: Scope, { id: agentId }: Agent, page: Page): Promise<List<ChatListing>> {
  permit(scope, 'read')
  const rows = await db().conversation.findMany({
    where: {
      id: { lt: readCursor(page, z.uuid()) },
      externalId: { startsWith: CHAT_PREFIX },
      OR: [{ agentId }, { watches: { some: { agentId } } }],
    },
    include: { turns: { orderBy: { position: 'asc' }, take: 1, include: { parts: { orderBy: { position: 'asc' } } } } },
    orderBy: { id: 'desc' },
    take: page.limit + 1,
  })
  const listings = rows.map(({ id, startedAt, turns: [first] }) => ({
    id,
    opening: first ? textOf(first).slice(0, OPENING_LENGTH).toWellFormed() : '',
    expired: first?.expired ?? false,
    startedAt: startedAt.toISOString(),
  }))
  return pageOf(listings, page, ({ id }) => id)
}
