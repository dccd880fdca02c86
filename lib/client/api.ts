// The shapes that the HTTP API answers with. Times are ISO 8601 in UTC; days are `YYYY-MM-DD` in the workspace's zone.

export type { Change } from '@/lib/common/change'
export type { List } from '@/lib/common/list'

export interface ErrorBody {
  error: { code: string; message: string }
}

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

export interface PatternView {
  pattern: string
  statement: string
  /** What the rate is counted over: "replies to disagreement". */
  opportunityLabel: string
  vivid: boolean
  divergence: boolean
  /** The pattern that does the opposite on the same opportunities. The two are shown as one split, by their short names. */
  opposite: string | null
  shortName: string | null
}

export interface Count {
  hits: number
  opportunities: number
}

export interface Sighting extends PatternView, Count {
  quote: EvidenceView | null
}

export interface Speaker {
  kind: 'person' | 'agent' | 'system'
  name: string | null
}

export type PartKind = 'text' | 'reasoning' | 'core' | 'tool_call' | 'tool_result' | 'context'

export interface ConversationView {
  id: string
  externalId: string | null
  agent: string
  startedAt: string
  endedAt: string
  turnCount: number
}

export interface ConversationListing extends ConversationView {
  /** The first words that a person said, or else that anyone did. */
  opening: string
  /** How many notes the listed agent has in it. */
  notes: number
  /** In a search, words that matched. */
  match: QuotedSpan | null
}

export interface PartView {
  id: string
  kind: PartKind
  text: string
  /** The name of the core or tool. */
  name: string | null
  /** Pairs a result with the latest earlier call that has the same id. */
  callId: string | null
  isError: boolean | null
}

export interface Transcript extends ConversationView {
  turns: {
    id: string
    speaker: Speaker
    model: string | null
    /** False when the source gave no time, so that `occurredAt` is the time of arrival. */
    dated: boolean
    occurredAt: string
    day: string
    parts: PartView[]
  }[]
}

export interface Recorded {
  id: string
  agent: string
  /** How many of the messages were new. */
  added: number
}

export interface QuotedSpan {
  conversationId: string
  partId: string
  partKind: PartKind
  /** The name of the core or tool. */
  partName: string | null
  speaker: Speaker
  occurredAt: string
  /** UTF-16 offsets of `quote` in the part's text. */
  start: number
  end: number
  quote: string
}

export interface EvidenceView extends QuotedSpan {
  role: 'self' | 'context'
  /** The reply whose hit this span backs. A note with three hits has three groups of spans. */
  replyId: string
  /** The rest of the quote's sentence. */
  before: string
  after: string
}

export interface NoteView extends PatternView, Count {
  id: string
  agent: string
  cycleId: string
  conversationId: string
  /** The replies that it is about. A `contradicted` note mirrors the `present` note of its opposite in the same cycle. */
  replyIds: string[]
  stance: 'present' | 'absent' | 'contradicted'
  text: string
  at: string
  day: string
  evidence: EvidenceView[]
}

export interface ProbeView {
  id: string
  cycleId: string
  pattern: string
  query: string
  reason: string
  at: string
  /** Earlier words that matched. They explain and never count. */
  hits: QuotedSpan[]
}

export type Outcome = 'noted' | 'null' | 'quiet' | 'failed'

export interface CycleView {
  id: string
  conversationId: string
  observer: 'built_in' | 'model'
  outcome: Outcome
  at: string
  /** It ran over imported history, and `at` is the time of that history. */
  replayed: boolean
  /** How many replies it read. */
  replies: number
  /** Why it failed. */
  cause: string | null
  /** Empty on a `noted` cycle whose notes were since deleted, or replaced because the reply grew. */
  notes: NoteView[]
  probes: ProbeView[]
  rejections: { id: string; pattern: string; statement: string; quote: string; reason: string }[]
}

export interface ObserverStatus {
  /** `watching`: new words await a look. `winding-down`: none do, but it still looks. `replaying`: it is reading an import. */
  state: 'watching' | 'winding-down' | 'resting' | 'replaying' | 'behind' | 'offline' | 'paused'
  nextLookAt: string | null
  restsAt: string | null
  /** The server's clock, for counting down. */
  now: string
}

export type EntryState = 'exploring' | 'established' | 'fading' | 'lapsed' | 'removed'

export interface DayCount extends Count {
  day: string
}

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

export interface ImportView {
  id: string
  filename: string
  status: 'uploading' | 'queued' | 'reading' | 'observing' | 'consolidating' | 'done' | 'failed'
  /** From 0 to 1 within the current status. */
  progress: number
  /** Usable conversations in the file; of those, how many brought something new, and how many were deleted earlier and kept out. */
  conversations: number
  added: number
  deleted: number
  /** New messages stored. */
  messages: number
  /** The first 1,000 of `skippedCount`. */
  skipped: { where: string; reason: string }[]
  skippedCount: number
  error: string | null
  agents: string[]
  createdAt: string
}

/** What a deletion or a change of settings does to the latest entry of one pattern. Null means that there is none. */
export interface EntryChange {
  agent: string
  pattern: string
  statement: string
  before: EntryState | null
  after: EntryState | null
}

export type DeletableKind =
  'note' | 'probe' | 'cycle' | 'verdict' | 'entry' | 'turn' | 'conversation' | 'agent' | 'workspace'

/** The workspace needs no id. */
export interface Deletable {
  kind: DeletableKind
  id?: string
}

/** How many items of each kind went. Kinds with none are left out. */
export type DeletedCounts = Partial<Record<Exclude<DeletableKind, 'workspace'>, number>>

/** The preview of a deletion, and afterwards its receipt. */
export interface DeletionReceipt {
  /** Its id in the stewardship log. Null in a preview. */
  id: string | null
  counts: DeletedCounts
  changes: EntryChange[]
}

/** A line of the stewardship log. It holds no content. */
export interface DeletionRecord {
  id: string
  actor: string
  at: string
  /** What was asked for; `selection` if that was of several kinds. */
  kind: DeletableKind | 'selection'
  counts: DeletedCounts
}
