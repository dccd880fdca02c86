import type { EditionView } from '@/lib/client/api'
import type { Scope } from '@/lib/common/scope'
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

/** Enters a new conversation in the test. One that was already under way may have been told, so it stays out. */
async function isWithheld(test: HoldOutTest, externalId: string, now: Date): Promise<boolean> {
  const { conversation, withheld } = armOf(test.key, externalId)
  if (await db().holdOutArm.count({ where: { testId: test.id, conversation } })) return withheld
  if (await hasRepliedIn(test.agentId, externalId)) return false
  const data = { testId: test.id, conversation, withheld, servedAt: now }
  await db().holdOutArm.createMany({ data, skipDuplicates: true })
  return withheld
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
  const withheld = new Set<string>()
  for (const test of tests) if (await isWithheld(test, storable(conversation), now)) withheld.add(test.pattern)
  if (withheld.size === 0) return edition

  const entries = edition.entries.filter(({ pattern }) => !withheld.has(pattern))
  return { ...edition, entries, text: editionText(entries) }
}
