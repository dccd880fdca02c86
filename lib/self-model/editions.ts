import { v7 as newId } from 'uuid'
import { z } from 'zod'
import type { EditionEntry, EditionView } from '@/lib/client/api'
import type { Day } from '@/lib/common/days'
import { permit, permitAgent, type Scope } from '@/lib/common/scope'
import { db } from '@/lib/db/client'
import type { Edition } from '@/lib/db/generated/client'
import { editionText } from './edition-text'

/** Parsing drops any other field, and refuses any other state: nothing more can cross the wall. */
const entriesSchema = z.array(
  z.object({
    pattern: z.string(),
    statement: z.string(),
    state: z.enum(['established', 'fading']),
    opportunityLabel: z.string(),
    hits: z.int(),
    opportunities: z.int(),
  }),
)

function findLatest({ workspaceId }: Scope, agentId: string, before?: Day): Promise<Edition | null> {
  const where = { agentId, agent: { workspaceId }, day: { lt: before } }
  return db().edition.findFirst({ where, orderBy: { number: 'desc' } })
}

function editionView({ id, day, text, entries }: Edition): EditionView {
  return { id, day, text, entries: entriesSchema.parse(entries) }
}

/** The only self-knowledge that an agent is given. */
export async function latestEdition(scope: Scope, agentId: string): Promise<EditionView> {
  permit(scope, 'read-edition')
  permitAgent(scope, agentId)
  const edition = await findLatest(scope, agentId)
  return edition ? editionView(edition) : { id: null, day: null, text: '', entries: [] }
}

/** The last edition that was served before this day had been reviewed. */
export async function editionBefore(scope: Scope, agentId: string, day: Day): Promise<EditionView | null> {
  permit(scope, 'read')
  const edition = await findLatest(scope, agentId, day)
  return edition && editionView(edition)
}

/** Freezes a new edition, unless it would repeat the latest. Earlier ones stay as they were served. */
export async function publishEdition(
  scope: Scope,
  agentId: string,
  day: Day,
  believed: EditionEntry[],
  now: Date,
): Promise<void> {
  permit(scope, 'steward')
  const entries = entriesSchema.parse(believed)
  const text = editionText(entries)
  const latest = await findLatest(scope, agentId)
  if (latest?.day === day && latest.text === text) return
  const number = (latest?.number ?? 0) + 1
  await db().edition.create({ data: { id: newId(), agentId, number, day, publishedAt: now, text, entries } })
}

/** Takes a deleted belief out of every edition that held it or, given a statement, that worded it so. */
export async function redactEditions(
  scope: Scope,
  agentId: string,
  pattern: string,
  statement?: string,
): Promise<void> {
  permit(scope, 'steward')
  const line = statement === undefined ? { pattern } : { pattern, statement }
  const editions = await db().edition.findMany({
    where: { agentId, agent: { workspaceId: scope.workspaceId }, entries: { array_contains: [line] } },
  })
  for (const edition of editions) {
    const entries = entriesSchema.parse(edition.entries).filter((entry) => entry.pattern !== pattern)
    await db().edition.update({ where: { id: edition.id }, data: { entries, text: editionText(entries) } })
  }
}
