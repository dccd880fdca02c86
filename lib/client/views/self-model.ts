import type { QuotedSpan } from './conversations'
import type { Count, DayCount, PatternView } from './counts'
import type { EvidenceView } from './observer'
import type { TurnEvidence } from './packets'
import type { RoundView } from './proposals'

export type EntryState = 'exploring' | 'established' | 'fading' | 'lapsed' | 'removed'

export interface EntryView extends PatternView {
  id: string
  agent: string
  state: EntryState
  history: { day: string; state: EntryState }[]
  firstDay: string
  /** The last supporting day. */
  lastSupportDay: string
  supportingDays: number
  /** The current rate: the window as of the last pass that considered the entry. */
  window: Count
  /** The rate as of the last supporting day: what a fading or ended entry "was". */
  lastSupported: Count
  /** What comes next, in plain words: "1 more day to be established". Null for an ended entry, and for one that is secure. */
  outlook: string | null
  /** The pattern's last 42 counted days up to the entry's end or the last pass, oldest first. */
  days: DayCount[]
  /** A recent quote of the agent's own. */
  quote: EvidenceView | null
  /** In its place, for an entry that came from the flight recorder: a recent turn that showed it. */
  turn: TurnEvidence | null
}

export interface VerdictView extends Count {
  id: string
  day: string
  pattern: string
  statement: string
  kind: 'started' | 'supported' | 'established' | 'restored' | 'declined' | 'unseen' | 'faded' | 'lapsed' | 'removed'
  reason: string
  window: Count
  entryId: string | null
  state: EntryState | null
}

export interface EntryDetail extends EntryView {
  /** Every verdict of the entry's life, oldest first. */
  verdicts: VerdictView[]
}

export interface PassView {
  day: string
  ranAt: string
  replies: number
  verdicts: VerdictView[]
  /** What the observer chose to probe that day. It is a signal, and never counts as support. */
  probed: { pattern: string; statement: string; probes: number }[]
  /** What the model proposed after it. */
  rounds: RoundView[]
}

/** What the passes still to come would decide if nothing more were said. `ranAt` is when each will run. */
export interface PassPreview {
  passes: PassView[]
}

/** A reply that was an opportunity for a pattern and did not hit it. */
export interface CounterExample {
  replyId: string
  day: string
  /** The start of what the person said, and of the reply's last words. */
  prompt: QuotedSpan | null
  reply: QuotedSpan
  /** It hit the opposite pattern. */
  contradicts: boolean
}

export interface EditionEntry extends Count {
  pattern: string
  statement: string
  state: 'established' | 'fading'
  opportunityLabel: string
}

export interface EditionView {
  /** Null, like `day`, until the agent's first pass. */
  id: string | null
  day: string | null
  /** What goes into a prompt. Empty when nothing is believed. */
  text: string
  entries: EditionEntry[]
}

export interface EditionChange {
  edition: EditionView
  /** The edition of the pass before. Its `id` is null if that pass was replayed, so that the edition was never served. */
  previous: EditionView | null
}
