import type { QuotedSpan } from './conversations'
import type { Count, PatternView } from './counts'
import type { ExchangeSummary } from './model-observer'

export interface EvidenceView extends QuotedSpan {
  role: 'self' | 'context'
  /** The reply whose hit this span backs. A note with three hits has three groups of spans. */
  replyId: string
  /** The rest of the quote's sentence. */
  before: string
  after: string
  /** On a quote that stands alone: the doubt or the tool's result that the reply is set against. */
  against?: EvidenceView
}

export interface NoteView extends PatternView, Count {
  id: string
  agent: string
  cycleId: string
  observer: CycleView['observer']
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
  /** Set if it called a model. `/cycles/{id}/exchange` gives the prompts and answers. */
  exchange: ExchangeSummary | null
}

export interface ObserverStatus {
  /** `watching`: new words await a look. `winding-down`: none do, but it still looks. `replaying`: it is reading an import. */
  state: 'watching' | 'winding-down' | 'resting' | 'replaying' | 'behind' | 'offline' | 'paused'
  nextLookAt: string | null
  restsAt: string | null
  /** The server's clock, for counting down. */
  now: string
}
