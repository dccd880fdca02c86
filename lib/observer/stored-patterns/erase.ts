import { groupBy } from '@/lib/common/collections'
import { permit, type Scope } from '@/lib/common/scope'
import type { Agent } from '@/lib/conversations/agents'
import { db } from '@/lib/db/client'
import type { DiscoveredPhrase } from '@/lib/db/generated/client'
import { redactEditions } from '@/lib/self-model/editions'
import { type IsStruck, loadStrikes } from '../strikes'
import { folded } from './plain-text'

type AgentId = Pick<Agent, 'id'>

/** Removes a stored definition, and the mutes and cut-offs that name it. Resolves to whether there was one. */
export async function removePattern(scope: Scope, key: string): Promise<boolean> {
  permit(scope, 'steward')
  const { workspaceId } = scope
  const ofPhrases = await db().stewardPattern.deleteMany({ where: { workspaceId, key } })
  const forModel = await db().modelPattern.deleteMany({ where: { workspaceId, key } })
  await db().mute.deleteMany({ where: { workspaceId, pattern: key } })
  await db().patternCutoff.deleteMany({ where: { agent: { workspaceId }, pattern: key } })
  return ofPhrases.count + forModel.count > 0
}

/** Takes a pattern out of all that was observed of an agent, and out of its editions. Entries follow on re-deriving. */
export async function erasePattern(scope: Scope, agent: AgentId, pattern: string): Promise<void> {
  permit(scope, 'steward')
  const where = { agentId: agent.id, pattern }
  await db().discoveredPhrase.deleteMany({ where })
  await db().note.deleteMany({ where })
  await db().probe.deleteMany({ where })
  await db().rejection.deleteMany({ where: { pattern, cycle: { agentId: agent.id } } })
  const readings = await db().$executeRaw`
    UPDATE "Reading" SET opportunities = array_remove(opportunities, ${pattern}),
      hits = array_remove(hits, ${pattern}), absences = array_remove(absences, ${pattern})
    WHERE "agentId" = ${agent.id}::uuid AND ${pattern} = ANY(opportunities)`
  if (readings > 0) await db().agent.update({ where: { id: agent.id }, data: { needsRederiving: true } })
  await redactEditions(scope, agent.id, pattern)
}

/** Whether a reply in which it was found still stands, or a note still quotes it. */
async function hasSource(phrase: DiscoveredPhrase, isStruck: IsStruck): Promise<boolean> {
  const { agentId, pattern, wording, sourceTurnIds } = phrase
  const replies = await db().turn.findMany({ where: { id: { in: sourceTurnIds }, struck: false } })
  if (replies.some((reply) => !isStruck(reply, pattern))) return true
  const quotes = await db().evidence.groupBy({ by: ['quote'], where: { role: 'self', note: { agentId, pattern } } })
  return quotes.some(({ quote }) => folded(quote) === folded(wording))
}

/** Erases wordings of one pattern, and the pattern itself with its last. */
export async function eraseWordings(scope: Scope, agent: AgentId, pattern: string, wordings: string[]): Promise<void> {
  permit(scope, 'steward')
  if (wordings.length === 0) return
  const where = { agentId: agent.id, pattern }
  await db().discoveredPhrase.deleteMany({ where: { ...where, wording: { in: wordings } } })
  // The statement may have shown any of the wordings.
  if (await db().discoveredPhrase.count({ where })) await redactEditions(scope, agent.id, pattern)
  else await erasePattern(scope, agent, pattern)
}

/** Erases each discovered phrase whose last source is gone. Call it under the lock, after deleting and before re-deriving. */
export async function eraseOrphanedPatterns(scope: Scope, agents: readonly AgentId[]): Promise<void> {
  permit(scope, 'steward')
  for (const agent of agents) {
    const phrases = await db().discoveredPhrase.findMany({ where: { agentId: agent.id } })
    const isStruck = await loadStrikes(scope, agent)
    for (const [pattern, family] of groupBy(phrases, (phrase) => phrase.pattern)) {
      const orphans = new Set(family.map(({ wording }) => wording))
      for (const phrase of family) {
        if (orphans.has(phrase.wording) && (await hasSource(phrase, isStruck))) orphans.delete(phrase.wording)
      }
      await eraseWordings(scope, agent, pattern, [...orphans])
    }
  }
}
