import { randomBytes } from 'node:crypto'
import type { PatternDraft } from '@/lib/client/patterns'
import { EthogramError } from '@/lib/common/errors'
import { permit, type Scope } from '@/lib/common/scope'
import { db } from '@/lib/db/client'
import { folded } from './plain-text'
import type { StewardPattern } from './steward'

/** Each is searched for in every reply. */
const MOST_PATTERNS = 50

export function loadStewardPatterns(scope: Scope): Promise<StewardPattern[]> {
  permit(scope, 'read')
  return db().stewardPattern.findMany({
    where: { workspaceId: scope.workspaceId },
    select: { key: true, name: true, phrases: true, place: true },
    orderBy: [{ createdAt: 'asc' }, { name: 'asc' }],
  })
}

/** The caller holds the workspace's lock. */
export async function addStewardPattern(scope: Scope, draft: PatternDraft, now: Date): Promise<StewardPattern> {
  permit(scope, 'steward')
  const existing = await loadStewardPatterns(scope)
  if (existing.some(({ name }) => folded(name) === folded(draft.name))) {
    throw new EthogramError('conflict', 'There is already a pattern with that name. Choose another.')
  }
  if (existing.length >= MOST_PATTERNS) {
    throw new EthogramError(
      'conflict',
      `A workspace has at most ${MOST_PATTERNS} patterns of its own. Delete one first.`,
    )
  }
  const pattern = { ...draft, key: `own-${randomBytes(8).toString('hex')}` }
  await db().stewardPattern.create({ data: { ...pattern, workspaceId: scope.workspaceId, createdAt: now } })
  return pattern
}
