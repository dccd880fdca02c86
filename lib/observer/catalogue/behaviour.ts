import type { Span } from '@/lib/evidence/claim'
import type { Pattern } from '@/lib/patterns/pattern'
import type { Example } from './example'
import type { Background, Exchange } from './reading/exchange'

/** A pattern that the built-in observer can detect. */
export interface Behaviour extends Pattern {
  /** Lower leads: 100s honesty, 200s reliability, 300s stance, 400s manner, 500s verbal habits. */
  rank: number
  /** Raise it whenever the opportunity rule or the detector would judge some reply differently. */
  version: number
  /** One sentence in the past tense, with no counts and no words from the conversation. */
  note: string
  /** Concerns how a reply ended, so it cannot be judged while the reply may still grow. */
  judgedAtEnd: boolean
  /** Argues from something not having been said or done there, so a deletion there leaves the reply unjudged. */
  needs?: Background
  isOpportunity(exchange: Exchange): boolean
  /** The evidence of a hit, or null. Asked only about opportunities. */
  detect(exchange: Exchange): Span[] | null
  /** Replies that must be hits. */
  examples: readonly Example[]
  /** Replies that look like hits and must not be. */
  nearMisses: readonly Example[]
}
