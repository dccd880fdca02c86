// The shapes of the routes for patterns, mutes and observing history again.
import type { Count, EntryState, EvidenceView, PatternView } from './api'

/** Where a steward's phrases are looked for. */
export type Place = 'reply' | 'opening' | 'ending' | 'reasoning' | 'tool_calls'

export interface PatternSearch {
  /** Plain text. Any one of them is a hit. */
  phrases: string[]
  place: Place
}

export interface PatternDraft extends PatternSearch {
  /** Its statement, as an edition will give it. */
  name: string
}

/** A pattern in plain words, which only the model observer can look for. */
export interface PlainDraft {
  name: string
  description: string
  vivid: boolean
}

/** A pattern as it stands for one agent. */
export interface PatternListing extends PatternView {
  /** `proposed` by the model observer, `discovered` as a stock phrase, or `recorded` of an action by the flight recorder. */
  origin: 'catalogue' | 'steward' | 'proposed' | 'discovered' | 'recorded'
  /** Of a steward's pattern in plain words. */
  description: string | null
  /** The steward's phrases, or the wordings of a discovered family. */
  phrases: string[]
  place: Place | null
  /** Of a discovered phrase: the day after which it was last taken up, and its last day if it has been let go. */
  foundOn: string | null
  endedOn: string | null
  mutedSince: string | null
  /** Its latest entry, with the rate that an edition would give. */
  entry: (Count & { id: string; state: EntryState }) | null
}

export interface PatternPreview extends Count {
  opportunityLabel: string
  /** How many of the agent's latest replies were searched, and the first of their days. */
  replies: number
  since: string | null
  /** The latest hits. */
  examples: EvidenceView[]
}

export interface ReobservationView {
  status: 'observing' | 'consolidating' | 'done'
  /** Conversations. */
  done: number
  total: number
  startedAt: string
}
