import type { Day } from '@/lib/common/days'

export type Provider = 'openai-compatible' | 'anthropic'

/** What a call is for. Spend is recorded under it. */
export type Purpose = 'chat' | 'observer' | 'night' | 'test'

export interface ModelServer {
  provider: Provider
  url: string
  model: string
  /** Observes and consolidates in place of `model`. */
  observerModel: string | null
}

export interface ModelLimits {
  /** What the model can hold of prompt and answer together. */
  contextTokens: number
  dailyTokens: number
  /** For one attempt or, while an answer streams, for one silence. */
  timeoutSeconds: number
  /** Whether the model observer runs. */
  observes: boolean
  /** The model observer's own substance threshold. */
  substanceWords: number
}

/** Says whether there is a key, and never what it is. */
export interface ConnectionView {
  server: (ModelServer & { hasKey: boolean }) | null
  /** The variables name the server, so the settings page cannot change it. */
  fromEnvironment: boolean
  /** What is wrong with the variables, if they are set and cannot be used. */
  problem: string | null
  limits: ModelLimits
}

export interface ConnectionChange {
  /** A key that is left out is kept, and null removes it. A null server disconnects. */
  server?: (ModelServer & { key?: string | null }) | null
  limits?: Partial<ModelLimits>
}

export type FailureCause =
  | 'budget'
  | 'stopped'
  | 'timeout'
  | 'unreachable'
  | 'unauthorized'
  | 'not-found'
  | 'rate-limited'
  | 'too-long'
  | 'rejected'
  | 'server-error'
  | 'empty'
  | 'cut-off'
  | 'not-json'
  | 'wrong-shape'

export interface Spend {
  day: Day
  purpose: Purpose
  calls: number
  inputTokens: number
  outputTokens: number
}

export interface SpendView {
  today: Day
  dailyTokens: number
  usedToday: number
  /** The last two weeks, latest first. */
  items: Spend[]
}

export interface Trial {
  kind: 'text' | 'structured'
  model: string
  milliseconds: number
  /** Null if it went well. */
  problem: string | null
  /** The server's own words about the problem, or a remark on how the answer was had. */
  detail: string | null
}
