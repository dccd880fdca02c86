// The shapes of the routes for the model observer.
import type { FailureCause } from './models'

/** One request to the model, and what came back. */
export interface ModelCall {
  step: 'probes' | 'notes'
  prompt: string
  /** As it came, with any thinking. */
  answer: string
  failure: FailureCause | null
  /** What the server or the parser said of the failure. */
  detail: string | null
  milliseconds: number
  inputTokens: number
  outputTokens: number
}

export interface ExchangeSummary {
  model: string
  count: number
  /** The calls held something that a steward has since deleted, and went with it. */
  erased: boolean
}

export interface ExchangeView extends ExchangeSummary {
  calls: ModelCall[]
}

/** Which of an agent's conversations to have the model read. Without a field, all of them. */
export interface HistoryChoice {
  /** Those that went on into this day or later. */
  since?: string
  /** Those that this import or watched folder brought. */
  import?: string
}

/** What reading them would take. Nothing has been sent. */
export interface HistoryEstimate {
  conversations: number
  replies: number
  tokens: number
}

export interface ModelObserverStatus {
  /** Null if no model is connected, or the model observer is switched off. */
  model: string | null
  dailyTokens: number
  /** Conversations that await it: live ones, and those that a steward asked for. */
  live: number
  requested: number
  /** Set while it waits after a failure. */
  retry: { at: string; cause: string | null } | null
}
