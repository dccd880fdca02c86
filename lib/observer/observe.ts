import { permit, type Scope } from '@/lib/common/scope'
import type { Agent } from '@/lib/conversations/agents'
import { loadTurns, unexpired } from '@/lib/conversations/load'
import { currentRevision } from '@/lib/db/locks'
import { loadReadings } from '@/lib/evidence/reading-store'
import { readSettings } from '@/lib/settings/store'
import type { ExpectedRates } from './absence'
import type { Watch } from './cadence'
import { type Behaviour, CATALOGUE } from './catalogue'
import { commitRound } from './commit'
import { hasWork, lookAt } from './look'
import { chooseProbes } from './probes/choose'
import { loadProbed, runProbes } from './probes/search'
import { loadStrikes } from './strikes'
import { loadTracking } from './tracking'

export interface Observation {
  watches: Watch[]
  rates: ExpectedRates
  now: Date
  behaviours?: readonly Behaviour[]
}

/** One round of the built-in observer, live or in replay. It reads and probes outside any transaction, then commits. */
export async function observe(scope: Scope, agent: Agent, observation: Observation): Promise<void> {
  permit(scope, 'steward')
  const { watches, rates, now, behaviours = CATALOGUE } = observation
  const revision = await currentRevision(scope)
  const settings = await readSettings(scope)

  const toRead = watches.filter((watch) => hasWork(watch, settings, now)).map(({ conversationId }) => conversationId)
  const turnsByConversation = await loadTurns(scope, toRead)
  const readings = await loadReadings(scope, agent, 'built_in', toRead)
  const behavioursOn = await loadTracking(scope, agent, behaviours)
  const shared = { agentId: agent.id, settings, behavioursOn, readings, isStruck: await loadStrikes(scope, agent) }
  const looks = watches.map((watch) => {
    const { conversationId } = watch
    return lookAt(watch, { ...shared, conversationId, turns: unexpired(turnsByConversation.get(conversationId)) }, now)
  })

  const cycles = looks.flatMap((look) => look.cycles)
  const plans = chooseProbes(cycles, rates, await loadProbed(scope, agent, cycles))
  const probes = await runProbes(scope, agent, plans, settings.probeBreadth)
  await commitRound(scope, agent, { revision, looks, probes, rates })
}
