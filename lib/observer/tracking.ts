import type { Day } from '@/lib/common/days'
import type { Scope } from '@/lib/common/scope'
import type { Agent } from '@/lib/conversations/agents'
import { loadMutes } from '@/lib/patterns/mute-store'
import { isMutedOn } from '@/lib/patterns/mutes'
import { type Behaviour, CATALOGUE } from './catalogue'
import { loadPhrases } from './stored-patterns/phrase-store'
import { phraseBehaviours } from './stored-patterns/phrases'
import { stewardBehaviour } from './stored-patterns/steward'
import { loadStewardPatterns } from './stored-patterns/steward-store'

/** What is looked for in the replies that count toward a day, in order of importance. */
export type BehavioursOn = (day: Day) => readonly Behaviour[]

/** The catalogue, the steward's patterns and the agent's stock phrases, each on the days when it is not muted. */
export async function loadTracking(
  scope: Scope,
  agent: Agent,
  catalogue: readonly Behaviour[] = CATALOGUE,
): Promise<BehavioursOn> {
  const standing = [...catalogue, ...(await loadStewardPatterns(scope)).map(stewardBehaviour)]
  const phrases = await loadPhrases(scope, agent)
  const mutes = await loadMutes(scope)
  const known = new Map<Day, Behaviour[]>()
  return (day) => {
    const behaviours =
      known.get(day) ??
      [...standing, ...phraseBehaviours(phrases, day)].filter(({ key }) => !isMutedOn(mutes, key, day))
    known.set(day, behaviours)
    return behaviours
  }
}
