import type { Count } from './counts'
import type { EntryRef, Interval } from './research'

/** Brier scores over the same replies: 0 is perfect, and lower is better. Null until there is a reply to score. */
export interface Scores extends Count {
  predictions: number
  /** How many of them were made in replay. */
  replayed: number
  brier: number | null
  /** Of always predicting `minRate`. */
  noHabit: number | null
  /** Of predicting the rate of all history up to each night. */
  allTime: number | null
}

export interface EntryScores extends Scores {
  pattern: string
  /** Null if the entry has since been derived away. */
  entryId: string | null
  firstDay: string
  lastDay: string
  /** `flagged` means that it lost to having no habit at all. */
  standing: 'sound' | 'flagged' | 'thin'
}

export interface ReliabilityPoint extends Count, Interval {
  predicted: number
  observed: number
  predictions: number
  entries: (EntryRef & Count)[]
}

export interface OpenPrediction {
  pattern: string
  entryId: string | null
  day: string
  rate: number
  replayed: boolean
}

export interface PredictionStudy {
  overall: Scores
  /** Flagged entries first. */
  entries: EntryScores[]
  /** A point's `low` and `high` bound the predicted rates that it holds. */
  reliability: ReliabilityPoint[]
  /** Those that the next pass will close. */
  open: OpenPrediction[]
  /** With fewer scored replies than this, an entry is `thin`. */
  minReplies: number
}

export type HoldOutOutcome = 'holds' | 'sustained' | 'reduced' | 'not-enough-data'

export interface ArmResult extends Interval {
  conversations: number
  /** The mean of the conversations' rates. */
  rate: number | null
}

export interface HoldOutResult {
  told: ArmResult
  withheld: ArmResult
  /** The told rate less the withheld one. */
  difference: Interval & { estimate: number | null }
  outcome: HoldOutOutcome
  /** With not enough data, about how many more conversations would settle it. Null if no likely number would. */
  moreNeeded: number | null
}

export interface HoldOutView extends HoldOutResult {
  id: string
  pattern: string
  entryId: string | null
  fromDay: string
  /** The first day to which it no longer applies. Null, like `ending`, while it runs. */
  untilDay: string | null
  ending: 'stopped' | 'unbelieved' | 'unused' | null
  /** Conversations that were served under it, with those that do not count yet. */
  served: number
  minRate: number
}
