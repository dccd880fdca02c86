import type { PlainDraft } from '@/lib/client/patterns'
import { EthogramError } from '@/lib/common/errors'
import { permit, type Scope } from '@/lib/common/scope'
import type { Agent } from '@/lib/conversations/agents'
import { db } from '@/lib/db/client'
import { folded } from '../stored-patterns/plain-text'
import { type ModelPattern, newKey } from './patterns'

/** Each takes room in every prompt. */
const MOST_PLAIN_PATTERNS = 20
export const MOST_PROPOSED_PATTERNS = 20

const FIELDS = { key: true, statement: true, description: true, vivid: true, divergence: true, agentId: true } as const

/** Every agent's, oldest first. */
export function loadModelPatterns(scope: Scope): Promise<ModelPattern[]> {
  permit(scope, 'read')
  return db().modelPattern.findMany({
    where: { workspaceId: scope.workspaceId },
    select: FIELDS,
    orderBy: [{ createdAt: 'asc' }, { key: 'asc' }],
  })
}

/** An agent's, by their claim to room in a prompt: the steward's, those with a live entry, then the most lately seen. */
export function rankModelPatterns(scope: Scope, agent: Agent, live: readonly string[]): Promise<ModelPattern[]> {
  permit(scope, 'read')
  return db().$queryRaw<ModelPattern[]>`
    SELECT key, statement, description, vivid, divergence, "agentId" FROM "ModelPattern" pattern
    WHERE "workspaceId" = ${scope.workspaceId}::uuid AND ("agentId" IS NULL OR "agentId" = ${agent.id}::uuid)
    ORDER BY "agentId" IS NULL DESC, key = ANY(${live}::text[]) DESC,
      (SELECT id FROM "Note" WHERE "agentId" = pattern."agentId" AND "Note".pattern = pattern.key
        AND stance = 'present' ORDER BY id DESC LIMIT 1) DESC NULLS LAST,
      "createdAt", key`
}

/** The caller holds the workspace's lock. */
export async function addPlainPattern(scope: Scope, draft: PlainDraft, now: Date): Promise<ModelPattern> {
  permit(scope, 'steward')
  const existing = (await loadModelPatterns(scope)).filter(({ agentId }) => agentId === null)
  if (existing.some(({ statement }) => folded(statement) === folded(draft.name))) {
    throw new EthogramError('conflict', 'There is already a pattern with that name. Choose another.')
  }
  if (existing.length >= MOST_PLAIN_PATTERNS) {
    const limit = `A workspace has at most ${MOST_PLAIN_PATTERNS} patterns in plain words.`
    throw new EthogramError('conflict', `${limit} Delete one first.`)
  }
  const { name: statement, description, vivid } = draft
  const pattern = { key: newKey('steward'), statement, description, vivid, divergence: false }
  return db().modelPattern.create({
    data: { ...pattern, workspaceId: scope.workspaceId, createdAt: now },
    select: FIELDS,
  })
}
