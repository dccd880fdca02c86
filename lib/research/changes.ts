import type { Comparison, MarkerComparison, MarkerView } from '@/lib/client/views/research'
import { unique } from '@/lib/common/collections'
import { EthogramError } from '@/lib/common/errors'
import type { Scope } from '@/lib/common/scope'
import type { Agent } from '@/lib/conversations/agents'
import { compare } from './compare'
import { daysOf, type ResearchFilter } from './filter'
import { BY_MODEL, bySideOf } from './groupings'
import { loadLifeRecord } from './life-store'
import { livesIn } from './lives'
import { listMarkers, loadModelUsage } from './markers'
import { loadTallies } from './tallies'

/** Models are in the order of their first replies, so a difference is the later model's rate less the earlier's. */
export async function compareModels(scope: Scope, agent: Agent, filter: ResearchFilter): Promise<Comparison> {
  const tallies = await loadTallies(scope, agent, daysOf(filter), BY_MODEL)
  const used = unique((await loadModelUsage(scope, agent)).map(({ model }) => model))
  const models = used.filter((model) => tallies.some(({ group }) => group === model))
  const { lives } = await loadLifeRecord(scope, agent, filter)
  return { ...compare(models, tallies, filter.pattern), lives: livesIn(lives, daysOf(filter)) }
}

function instantOf(marker: MarkerView | undefined): Date | null {
  return marker ? new Date(marker.at) : null
}

/** Each side ends at the next marker of the same kind, so that one prompt or model is set against the one before it. */
export async function compareAcrossMarker(
  scope: Scope,
  agent: Agent,
  id: string,
  filter: ResearchFilter,
): Promise<MarkerComparison> {
  const markers = await listMarkers(scope, agent)
  const marker = markers.find((each) => each.id === id)
  if (!marker) throw new EthogramError('not_found', 'This agent has no marker with that id.')
  const alike = markers.filter(({ kind }) => kind === marker.kind)
  const since = alike.findLast(({ at }) => at < marker.at)
  const until = alike.find(({ at }) => at > marker.at)

  const sides = bySideOf(new Date(marker.at), instantOf(since), instantOf(until))
  const tallies = await loadTallies(scope, agent, daysOf(filter), sides)
  const { lives } = await loadLifeRecord(scope, agent, filter)
  return {
    ...compare(['before', 'after'], tallies, filter.pattern),
    lives: livesIn(lives, daysOf(filter)),
    since: since?.at ?? null,
    until: until?.at ?? null,
  }
}
