import type { Count } from '@/lib/client/api'
import type { EntryScores, PredictionStudy, ReliabilityPoint, Scores } from '@/lib/client/views/self-tests'
import { groupBy } from '@/lib/common/collections'
import type { Day } from '@/lib/common/days'
import { addCounts, NO_COUNT } from '@/lib/consolidation/state'
import { brierScore, reliabilityBins } from '@/lib/statistics/calibration'

const MIN_REPLIES = 20
const STANDINGS: EntryScores['standing'][] = ['flagged', 'sound', 'thin']

/** A prediction, with the replies that it covered. */
export interface Resolved extends Count {
  day: Day
  pattern: string
  entryId: string | null
  rate: number
  minRate: number
  allTimeRate: number
  replayed: boolean
}

function totalOf(predictions: readonly Resolved[]): Count {
  return predictions.reduce<Count>(addCounts, NO_COUNT)
}

function scoresOf(predictions: readonly Resolved[]): Scores {
  const scoreOf = (rate: 'rate' | 'minRate' | 'allTimeRate'): number | null => {
    return brierScore(predictions.map((prediction) => ({ ...prediction, rate: prediction[rate] })))
  }
  return {
    ...totalOf(predictions),
    predictions: predictions.length,
    replayed: predictions.filter(({ replayed }) => replayed).length,
    brier: scoreOf('rate'),
    noHabit: scoreOf('minRate'),
    allTime: scoreOf('allTimeRate'),
  }
}

/** Losing to the all-time rate is no fault: a steady habit is best predicted by all of its history. */
function standingOf({ opportunities, brier, noHabit }: Scores): EntryScores['standing'] {
  if (opportunities < MIN_REPLIES || brier === null || noHabit === null) return 'thin'
  return brier > noHabit ? 'flagged' : 'sound'
}

function byEntry(predictions: readonly Resolved[]): { first: Resolved; all: Resolved[] }[] {
  const groups = groupBy(predictions, ({ entryId, pattern }) => entryId ?? pattern)
  return [...groups.values()].map((all) => ({ first: all[0] as Resolved, all }))
}

function reliabilityOf(predictions: readonly Resolved[]): ReliabilityPoint[] {
  return reliabilityBins(predictions).map(({ members, ...bin }) => ({
    ...bin,
    predictions: members.length,
    entries: byEntry(members).flatMap(({ first: { entryId: id, pattern }, all }) => {
      return id ? [{ id, pattern, ...totalOf(all) }] : []
    }),
  }))
}

/** `closed` runs oldest first. One that met no opportunity has nothing to be scored on. */
export function scorePredictions(closed: readonly Resolved[]): Omit<PredictionStudy, 'open'> {
  const scored = closed.filter(({ opportunities }) => opportunities > 0)
  const entries = byEntry(scored).map(({ first: { pattern, entryId, day }, all }): EntryScores => {
    const scores = scoresOf(all)
    return { pattern, entryId, firstDay: day, lastDay: all.at(-1)?.day ?? day, ...scores, standing: standingOf(scores) }
  })
  const rank = ({ standing }: EntryScores): number => STANDINGS.indexOf(standing)
  entries.sort((first, second) => rank(first) - rank(second) || second.hits - first.hits)
  return { overall: scoresOf(scored), entries, reliability: reliabilityOf(scored), minReplies: MIN_REPLIES }
}
