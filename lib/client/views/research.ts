// Only `ResearchOverview.patterns` and a marker's label hold words. Everything else names a pattern by its key.
import type { Count, PatternView } from './counts'
import type { Outcome } from './observer'
import type { EntryState } from './self-model'

/** A run of days, with both ends included. */
export interface Period {
  from: string
  to: string
}

export interface Interval {
  low: number
  high: number
}

export interface EntryRef {
  id: string
  pattern: string
}

export interface Life extends EntryRef {
  history: { day: string; state: EntryState }[]
}

/** What every chart needs to know about the record that it draws on. */
export interface ResearchOverview {
  /** The days within the filter, from the first with a reply or a pass to the last. Null if there are none. */
  span: Period | null
  replies: number
  /** Days from which a steward deleted evidence. */
  curated: Period[]
  /** Days within the span on which no reply was read. */
  unobserved: Period[]
  patterns: PatternView[]
}

export type Fate = 'fading' | 'restored' | 'removed'

/** One stay of an entry in the fading state. */
export interface FadingSpell extends EntryRef {
  fadedOn: string
  /** Counted days until it ended or, while its fate is `fading`, until the last counted day. */
  days: number
  fate: Fate
}

export interface DecayPoint extends Record<Fate, number> {
  days: number
  atRisk: number
  intervals: Record<Fate, Interval>
}

export interface DecayCurve {
  points: DecayPoint[]
  spells: FadingSpell[]
}

export interface Rate extends Count, Interval {
  conversations: number
}

export interface HabitRates {
  periods: Period[]
  /** The most hits first. Each has a rate for every period, which is null if it had no opportunity then. */
  habits: (Count & { pattern: string; rates: (Rate | null)[] })[]
  lives: Life[]
}

export type Movement = 'promoted' | 'restored' | 'demoted' | 'lapsed' | 'removed'

export interface CoherencePoint extends Period {
  /** Of the entries that were established a week of counted days before, those that still are, and the others. */
  kept: EntryRef[]
  lost: EntryRef[]
  /** Of the entries that were exploring then, those that have been promoted or have lapsed, and the others. */
  left: EntryRef[]
  stayed: EntryRef[]
}

export interface OppositeSpell extends Period {
  entries: EntryRef[]
  /** Both were still believed on the last counted day. */
  open: boolean
}

export interface LifecycleStudy {
  lives: Life[]
  movements: (Period & Record<Movement, EntryRef[]>)[]
  /** The counted days that each entry took, from its first day to its promotion, both included. */
  establishment: (EntryRef & { days: number })[]
  coherence: CoherencePoint[]
  opposites: OppositeSpell[]
}

export interface ObserverPeriod extends Period, Record<Outcome, number> {
  accepted: number
  rejected: number
}

export interface ObserverStudy {
  observers: { observer: 'built_in' | 'model'; periods: ObserverPeriod[]; neverNull: boolean }[]
  /** `source` is where the side that the reply left out was found. */
  divergences: { pattern: string; source: 'reasoning' | 'core' | 'other'; replies: number; conversations: number }[]
  probes: { pattern: string; probes: number; withHits: number }[]
  lives: Life[]
}

export interface Difference extends Interval {
  /** Places in `groups`. The difference is the second's rate less the first's. */
  between: [number, number]
  value: number
  /** The interval that it would have if it were the only comparison made. */
  unadjusted: Interval
}

export interface ComparedPattern {
  pattern: string
  /** One for each group. Null if the group had no opportunity. */
  rates: (Rate | null)[]
  /** The widest gap between two groups with enough data, preferring one that is at least suggestive. Null without two such. */
  difference: Difference | null
}

export interface Comparison {
  groups: string[]
  /** How many differences the intervals allow for. */
  comparisons: number
  /** The largest difference first, with those that could be chance after the rest. */
  patterns: ComparedPattern[]
  lives: Life[]
}

export interface MarkerView {
  id: string
  /** A steward placed it, or a change of model made it. */
  kind: 'steward' | 'model'
  /** The steward's words, or the name of the model that took over. */
  label: string
  at: string
  day: string
}

export interface MarkerComparison extends Comparison {
  /** The neighbouring markers of its kind, at which the two sides end. */
  since: string | null
  until: string | null
}

export interface SiblingDistance extends Period {
  /** Patterns that both believed at the period's end, and those that only one did. */
  shared: EntryRef[]
  distinct: EntryRef[]
  /** The mean gap between their rates, over `ratedPatterns` patterns. Null if there are none. */
  rateGap: number | null
  ratedPatterns: number
}

export interface SiblingStudy {
  /** Each pattern with a live entry on either side: the agent's, then the sibling's. */
  entries: { pattern: string; sides: ({ id: string; state: EntryState } | null)[] }[]
  rates: Comparison
  distance: SiblingDistance[]
  /** Days that were curated or not observed for either of the two. */
  curated: Period[]
  unobserved: Period[]
}
