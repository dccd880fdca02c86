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
  /** The text of some or all of its turns has passed the retention period. */
  expired: boolean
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
    /** Its text has passed the retention period, and every part is empty. */
    expired?: boolean
    parts: PartView[]
  }[]
}

export interface Recorded {
  id: string
  agent: string
  /** How many of the messages were new. */
  added: number
  /** How many secrets were masked in them. */
  masked?: number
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
  /** The text has passed the retention period, and `quote` is empty. */
  expired?: boolean
}
