import type { EvidenceView } from '@/lib/client/api'
import type { PatternPreview, PatternSearch } from '@/lib/client/patterns'
import { permit, type Scope } from '@/lib/common/scope'
import type { Agent } from '@/lib/conversations/agents'
import type { StoredTurn } from '@/lib/conversations/load'
import { db } from '@/lib/db/client'
import { type Finding, judge } from '../judge'
import { stewardBehaviour } from './steward'

const RECENT_REPLIES = 300
const EXAMPLES = 5

/** The latest replies that have been read, newest first, each after the turn that it answers. */
async function loadRecent(agent: Agent): Promise<{ reply: StoredTurn; earlier: StoredTurn[] }[]> {
  const pairs = await db().$queryRaw<{ replyId: string; promptId: string | null }[]>`
    SELECT reply.id AS "replyId", (
      SELECT id FROM "Turn" WHERE "conversationId" = reply."conversationId" AND position < reply.position
      ORDER BY position DESC LIMIT 1) AS "promptId"
    FROM (
      SELECT "turnId" FROM "Reading" WHERE "agentId" = ${agent.id}::uuid AND observer = 'built_in'
      ORDER BY day DESC, "countedAt" DESC LIMIT ${RECENT_REPLIES}::int
    ) AS recent JOIN "Turn" reply ON reply.id = recent."turnId" AND NOT reply.expired
    ORDER BY reply."countedAt" DESC, reply.id DESC`
  const turns = await db().turn.findMany({
    where: { id: { in: pairs.flatMap(({ replyId, promptId }) => [replyId, promptId ?? replyId]) } },
    include: { parts: { where: { kind: { notIn: ['tool_result', 'context'] } }, orderBy: { position: 'asc' } } },
  })
  const byId = new Map(turns.map((turn) => [turn.id, turn]))
  return pairs.flatMap(({ replyId, promptId }) => {
    const [reply, prompt] = [byId.get(replyId), byId.get(promptId ?? '')]
    return reply ? [{ reply, earlier: prompt ? [prompt] : [] }] : []
  })
}

function quotesOf({ reply, evidence }: Finding, agent: Agent): EvidenceView[] {
  const { conversationId, occurredAt, parts } = reply
  const source = { conversationId, occurredAt: occurredAt.toISOString() }
  return evidence.map((span) => {
    const { kind: partKind = 'text', name: partName = null } = parts.find(({ id }) => id === span.partId) ?? {}
    return { ...span, ...source, partKind, partName, speaker: { kind: 'agent', name: agent.name } }
  })
}

/** What a pattern would find in an agent's latest replies, by the same detector and evidence check. It stores nothing. */
export async function previewPattern(scope: Scope, agent: Agent, search: PatternSearch): Promise<PatternPreview> {
  permit(scope, 'read')
  const behaviour = stewardBehaviour({ ...search, key: 'preview', name: '' })
  const recent = await loadRecent(agent)
  const judgements = recent.map(({ reply, earlier }) => judge(reply, earlier, [behaviour], () => false))
  const findings = judgements.flatMap((each) => each.findings)
  return {
    hits: findings.length,
    opportunities: judgements.filter(({ opportunities }) => opportunities.length > 0).length,
    opportunityLabel: behaviour.opportunityLabel,
    replies: recent.length,
    since: recent.at(-1)?.reply.day ?? null,
    examples: findings.slice(0, EXAMPLES).flatMap((finding) => quotesOf(finding, agent)),
  }
}
