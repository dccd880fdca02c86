import type { EditionView } from '@/lib/client/api'
import type { Scope } from '@/lib/common/scope'
import { db } from '@/lib/db/client'
import { armOf } from './arms'
import { editionText } from './edition-text'
import { latestEdition } from './editions'

/** All that it takes to serve an agent's edition without the database. */
export interface Briefing {
  edition: EditionView
  tests: { key: string; pattern: string }[]
}

export async function loadBriefing(scope: Scope, agentId: string): Promise<Briefing> {
  const edition = await latestEdition(scope, agentId)
  const select = { key: true, pattern: true }
  return { edition, tests: await db().holdOutTest.findMany({ where: { agentId, endedAt: null }, select }) }
}

/** A conversation that is not recognised may be in a withheld arm, so it is told nothing that is under test. */
export function editionIn({ edition, tests }: Briefing, conversation: string | null): EditionView {
  const withheld = tests.filter(({ key }) => conversation === null || armOf(key, conversation).withheld)
  const entries = edition.entries.filter((entry) => !withheld.some(({ pattern }) => pattern === entry.pattern))
  return { ...edition, entries, text: editionText(entries) }
}
