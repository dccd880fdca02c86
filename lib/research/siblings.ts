import type { SiblingStudy } from '@/lib/client/views/research'
import { unique } from '@/lib/common/collections'
import type { Day } from '@/lib/common/days'
import { EthogramError } from '@/lib/common/errors'
import type { Scope } from '@/lib/common/scope'
import type { Agent } from '@/lib/conversations/agents'
import { loadPatterns } from '@/lib/observer/patterns'
import { compare } from './compare'
import { loadCoverage } from './coverage'
import { distanceOver, type Sibling } from './distance'
import { daysOf, type ResearchFilter } from './filter'
import { ALL_TOGETHER, byPeriod } from './groupings'
import { loadLifeRecord } from './life-store'
import { hasEnded, livesIn, stateOn } from './lives'
import { gapsIn, merged, periodsOf, spanOf } from './periods'
import { loadTallies, type Tally } from './tallies'

function liveEntries(siblings: readonly Sibling[], day: Day): SiblingStudy['entries'] {
  const live = siblings.map(({ lives }) =>
    lives.flatMap((life) => {
      const state = stateOn(life, day)
      return state && !hasEnded(state) ? { pattern: life.pattern, entry: { id: life.id, state } } : []
    }),
  )
  return unique(live.flat().map(({ pattern }) => pattern)).map((pattern) => ({
    pattern,
    sides: live.map((side) => side.find((each) => each.pattern === pattern)?.entry ?? null),
  }))
}

export async function compareSiblings(
  scope: Scope,
  agent: Agent,
  sibling: Agent,
  filter: ResearchFilter,
): Promise<SiblingStudy> {
  if (agent.id === sibling.id) throw new EthogramError('invalid', 'sibling: Name an agent other than this one.')
  const days = daysOf(filter)
  const coverage = [await loadCoverage(scope, agent, filter), await loadCoverage(scope, sibling, filter)]
  const span = spanOf(coverage.flatMap(({ span }) => (span ? [span.from, span.to] : [])))
  const periods = periodsOf(span)

  const load = async (each: Agent): Promise<Sibling & { totals: Tally<string>[] }> => ({
    ...(await loadLifeRecord(scope, each, filter)),
    tallies: span ? await loadTallies(scope, each, { ...filter, ...span }, byPeriod(periods)) : [],
    totals: (await loadTallies(scope, each, days, ALL_TOGETHER)).map((tally) => ({ ...tally, group: each.name })),
  })
  const [own, other] = [await load(agent), await load(sibling)]

  return {
    entries: liveEntries([own, other], days.to).sort((await loadPatterns(scope)).compare),
    rates: {
      ...compare([agent.name, sibling.name], [...own.totals, ...other.totals], filter.pattern),
      lives: livesIn([...own.lives, ...other.lives], days),
    },
    distance: distanceOver(own, other, periods),
    curated: merged(coverage.flatMap(({ curated }) => curated)),
    unobserved: span ? merged(coverage.flatMap(({ readDays }) => gapsIn(span, readDays))) : [],
  }
}
