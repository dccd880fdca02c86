import type { Scope } from '@/lib/common/scope'
import { LIFECYCLE_SETTINGS } from '@/lib/consolidation/state'
import { type Agent, agentsOf } from '@/lib/conversations/agents'
import { CATALOGUE } from '@/lib/observer/catalogue'
import { readSettings } from '@/lib/settings/store'
import { compareAcrossMarker, compareModels } from './changes'
import { loadCoverage } from './coverage'
import { readDecay } from './decay'
import type { ResearchFilter } from './filter'
import { listHoldOuts } from './hold-out/study'
import { readLifecycle } from './lifecycle'
import { listMarkers } from './markers'
import { readObserverStudy } from './observer'
import { studyPredictions } from './predictions/study'
import { readRates } from './rates'
import { compareSiblings } from './siblings'

/**
 * All that the Research page draws, as counts and dates. Only the catalogue's statements are given: a stock phrase's is
 * conversation text, and a steward or a model may have quoted some in a pattern's name or a marker's label.
 */
export async function exportResearch(scope: Scope, agent: Agent, filter: ResearchFilter, now: Date): Promise<object> {
  const settings = await readSettings(scope)
  const { readDays: _, ...coverage } = await loadCoverage(scope, agent, filter)

  const markers = []
  for (const { id, kind, label, at, day } of await listMarkers(scope, agent)) {
    const comparison = await compareAcrossMarker(scope, agent, id, filter)
    markers.push({ id, kind, model: kind === 'model' ? label : null, at, day, comparison })
  }
  const siblings = []
  for (const sibling of (await agentsOf(scope)).filter(({ id }) => id !== agent.id)) {
    siblings.push({ sibling: sibling.name, ...(await compareSiblings(scope, agent, sibling, filter)) })
  }

  return {
    format: 1,
    exportedAt: now.toISOString(),
    agent: agent.name,
    sample: agent.sample,
    filter,
    timeZone: settings.timeZone,
    thresholds: Object.fromEntries(LIFECYCLE_SETTINGS.map((name) => [name, settings[name]])),
    statements: Object.fromEntries(CATALOGUE.map(({ key, statement }) => [key, statement])),
    coverage,
    rates: await readRates(scope, agent, filter),
    decay: await readDecay(scope, agent, filter),
    lifecycle: await readLifecycle(scope, agent, filter),
    observer: await readObserverStudy(scope, agent, filter),
    models: await compareModels(scope, agent, filter),
    markers,
    siblings,
    predictions: await studyPredictions(scope, agent, filter),
    holdOuts: (await listHoldOuts(scope, agent, filter)).items,
  }
}
