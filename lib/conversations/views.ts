import type { QuotedSpan, Speaker, Transcript } from '@/lib/client/api'
import { EthogramError } from '@/lib/common/errors'
import { permit, type Scope } from '@/lib/common/scope'
import { db } from '@/lib/db/client'
import type { Conversation, Prisma } from '@/lib/db/generated/client'
import { agentsOf } from './agents'
import { loadTurns } from './load'

const WITH_AGENT = { agent: { select: { name: true } } } as const

export async function findConversation(scope: Scope, id: string): Promise<Conversation & { agent: { name: string } }> {
  permit(scope, 'read')
  const row = await db().conversation.findFirst({
    where: { id, agent: { workspaceId: scope.workspaceId } },
    include: WITH_AGENT,
  })
  if (!row) throw new EthogramError('not_found', 'There is no such conversation.')
  return row
}

export async function readTranscript(scope: Scope, id: string): Promise<Transcript> {
  const row = await findConversation(scope, id)
  const turns = (await loadTurns(scope, [id])).get(id) ?? []
  const agents = await agentsOf(scope, [...new Set(turns.flatMap((turn) => turn.agentId ?? []))])

  return {
    id,
    externalId: row.externalId,
    agent: row.agent.name,
    startedAt: row.startedAt.toISOString(),
    endedAt: row.endedAt.toISOString(),
    turnCount: turns.length,
    turns: turns.map((turn) => ({
      id: turn.id,
      speaker: speakerOf({ ...turn, agent: agents.find((agent) => agent.id === turn.agentId) ?? null }),
      model: turn.model,
      dated: turn.dated,
      occurredAt: turn.occurredAt.toISOString(),
      day: turn.day,
      expired: turn.expired,
      parts: turn.parts.map(({ id, kind, text, name, callId, isError }) => ({ id, kind, text, name, callId, isError })),
    })),
  }
}

/** What to select of a part in order to say who said a span of it, and where. */
export const SPAN_SOURCE = {
  select: {
    kind: true,
    name: true,
    turn: {
      select: {
        conversationId: true,
        occurredAt: true,
        speakerKind: true,
        speakerName: true,
        expired: true,
        ...WITH_AGENT,
      },
    },
  },
} as const

type SpanSource = Prisma.PartGetPayload<typeof SPAN_SOURCE>

function speakerOf(turn: Omit<SpanSource['turn'], 'expired'>): Speaker {
  return { kind: turn.speakerKind, name: turn.agent?.name ?? turn.speakerName }
}

interface StoredSpan {
  partId: string
  part: SpanSource
  start: number
  end: number
  quote: string
}

export function quotedSpan({ partId, part, start, end, quote }: StoredSpan): QuotedSpan {
  return {
    conversationId: part.turn.conversationId,
    partId,
    partKind: part.kind,
    partName: part.name,
    speaker: speakerOf(part.turn),
    occurredAt: part.turn.occurredAt.toISOString(),
    start,
    end,
    quote,
    expired: part.turn.expired,
  }
}
