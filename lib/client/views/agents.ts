import type { Count, PatternView } from './counts'
import type { EvidenceView } from './observer'
import type { TurnEvidence } from './packets'

export interface AgentView {
  id: string
  name: string
  /** Made up by the sample, and labelled so wherever it is shown. */
  sample: boolean
  /** Its live conversations are stored, and wait unread until it is resumed. */
  paused: boolean
}

export interface AgentSummary extends AgentView {
  conversations: number
  /** Replies that an observer has read, and the days on which they count. */
  replies: number
  days: number
  firstDay: string | null
  lastDay: string | null
  today: string
  /** The last day that a pass has reviewed. */
  consolidatedThrough: string | null
  /** Every day that has had a pass, oldest first: the days that `entries?asOf=` can show. */
  passDays: string[]
  nextPassAt: string
  /** What was seen after `consolidatedThrough`: observed, and not yet weighed by any pass. */
  unreviewed: Sighting[]
}

export interface Sighting extends PatternView, Count {
  quote: EvidenceView | null
  turn: TurnEvidence | null
}
