import type { Day } from '@/lib/common/days'

export type ObserverName = 'built_in' | 'model'

/** What one observer made of one reply. It holds no text, and every rate comes from readings. */
export interface Reading {
  turnId: string
  observer: ObserverName
  agentId: string
  version: string
  countedAt: Date
  day: Day
  episode: string
  partCount: number
  cycleId: string
  endingCycleId: string | null
  opportunities: string[]
  hits: string[]
  absences: string[]
}

export interface PatternTally {
  hits: number
  opportunities: number
  /** The episodes that the hits were in. */
  episodes: string[]
}

/** The readings of conversations from which a hold-out test withheld a pattern. */
export interface WithheldTally extends PatternTally {
  replies: number
}

/** One day's readings of one agent, with each reply counted once however many observers read it. */
export interface DayTally {
  day: Day
  replies: number
  /** How many of the replies are the flight recorder's turns, which belong to no conversation. */
  recordedTurns?: number
  patterns: Map<string, PatternTally>
  withheld?: Map<string, WithheldTally>
}
