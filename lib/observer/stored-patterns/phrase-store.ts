import { groupBy } from '@/lib/common/collections'
import { permit, type Scope } from '@/lib/common/scope'
import type { Agent } from '@/lib/conversations/agents'
import { db } from '@/lib/db/client'
import { insertRows } from '@/lib/db/insert-rows'
import { eraseWordings } from './erase'
import type { Phrase } from './phrases'

/** The phrases of one agent or of all, in order of discovery. */
export function loadPhrases(scope: Scope, agent?: Agent): Promise<Phrase[]> {
  permit(scope, 'read')
  return db().discoveredPhrase.findMany({
    where: { agentId: agent?.id, agent: { workspaceId: scope.workspaceId } },
    orderBy: [{ foundOn: 'asc' }, { wording: 'asc' }, { agentId: 'asc' }],
  })
}

/** Replaces all of an agent's phrases. The caller holds the workspace's lock. */
export async function savePhrases(scope: Scope, agent: Agent, phrases: readonly Phrase[]): Promise<void> {
  permit(scope, 'steward')
  await db().discoveredPhrase.deleteMany({ where: { agentId: agent.id } })
  await insertRows('DiscoveredPhrase', phrases)
}

/** Once a review has caught up, erases what an earlier one had found and this one did not. */
export async function eraseWithdrawn(scope: Scope, agent: Agent): Promise<void> {
  permit(scope, 'steward')
  for (const [pattern, family] of groupBy(await loadPhrases(scope, agent), (phrase) => phrase.pattern)) {
    const wordings = [...groupBy(family, ({ wording }) => wording.toLowerCase()).values()]
    const lost = wordings.filter((spells) => spells.every(({ withdrawn }) => withdrawn)).flat()
    await eraseWordings(
      scope,
      agent,
      pattern,
      lost.map(({ wording }) => wording),
    )
  }
  await db().discoveredPhrase.deleteMany({ where: { agentId: agent.id, withdrawn: true } })
}
