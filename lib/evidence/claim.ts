/** `self` spans are the agent's own behaviour. `context` spans explain and never count. */
export type SpanRole = 'self' | 'context'

/** Words of one stored part. Offsets are UTF-16 units into its text. */
export interface Span {
  role: SpanRole
  partId: string
  start: number
  end: number
  quote: string
}

/** An observer's proposal that one reply hit one pattern. It counts only once it has passed the evidence check. */
export interface Claim {
  pattern: string
  spans: Span[]
}
