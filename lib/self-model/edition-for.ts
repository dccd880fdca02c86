import type { EditionView } from '@/lib/client/api'
import { may, type Scope } from '@/lib/common/scope'
import { storable } from '@/lib/common/text'
import { db } from '@/lib/db/client'
import type { HoldOutTest } from '@/lib/db/generated/client'
import { armOf } from './arms'
import { editionText } from './edition-text'
import { latestEdition } from './editions'

async function hasRepliedIn(agentId: string, externalId: string): Promise<boolean> {
  const where = { externalId, turns: { some: { agentId } } }
  return (await db().conversation.findFirst({ where, select: { id: true } })) !== null
}

/**
 * The patterns to withhold. A new conversation is entered in every test.
 * One that was already under way may have been told, so it stays out of those that it is not yet in.
 */
async function withheldFrom(
  scope: Scope,
  agentId: string,
  externalId: string,
  tests: HoldOutTest[],
  now: Date,
): Promise<string[]> {
  if (tests.length === 0) return []
  const arms = tests.map(({ id, key }) => ({ testId: id, ...armOf(key, externalId), servedAt: now }))
  let entered = await db().holdOutArm.findMany({
    where: { OR: arms.map(({ testId, conversation }) => ({ testId, conversation })) },
  })
  // A watcher who asks only looks.
  if (may(scope.actor, 'record') && entered.length < arms.length && !(await hasRepliedIn(agentId, externalId))) {
    await db().holdOutArm.createMany({ data: arms, skipDuplicates: true })
    entered = arms
  }
  const withholding = tests.filter(({ id }) => entered.some(({ testId, withheld }) => testId === id && withheld))
  return withholding.map(({ pattern }) => pattern)
}

/**
 * The edition as served for one conversation, named by the id that its sender uses. Asking enters the conversation
 * in any running hold-out test. Both arms get the same edition id, and nothing says that an entry is missing.
 */
export async function editionFor(
  scope: Scope,
  agentId: string,
  conversation: string | null,
  now: Date = new Date(),
): Promise<EditionView> {
  const edition = await latestEdition(scope, agentId)
  if (conversation === null || edition.entries.length === 0) return edition

  const patterns = edition.entries.map(({ pattern }) => pattern)
  const tests = await db().holdOutTest.findMany({ where: { agentId, endedAt: null, pattern: { in: patterns } } })
  const withheld = await withheldFrom(scope, agentId, storable(conversation), tests, now)
  if (withheld.length === 0) return edition

  const entries = edition.entries.filter(({ pattern }) => !withheld.includes(pattern))
  return { ...edition, entries, text: editionText(entries) }
}
