import type { PatternView } from '@/lib/client/api'
import type { Day } from '@/lib/common/days'
import { isMutedOn, type Mute } from './mutes'
import type { Pattern } from './pattern'

/** The patterns that a workspace tracks, in order of importance. */
export class PatternBook {
  constructor(
    readonly patterns: readonly Pattern[],
    private readonly mutes: readonly Mute[] = [],
  ) {}

  isMutedOn(pattern: string, day: Day): boolean {
    return isMutedOn(this.mutes, pattern, day)
  }

  /** The first day of its present mute. Null if it has none. */
  mutedSince(pattern: string): Day | null {
    return this.mutes.find((mute) => mute.pattern === pattern && mute.untilDay === null)?.fromDay ?? null
  }

  /** Readings can outlive a pattern's definition. Such a pattern goes by its key until its entry ends. */
  get(key: string): Pattern {
    const known = this.patterns.find((pattern) => pattern.key === key)
    return known ?? { key, statement: key, opportunityLabel: 'replies', vivid: false, divergence: false }
  }

  /** Sorts the most important first. */
  readonly compare = (first: { pattern: string }, second: { pattern: string }): number =>
    this.rank(first.pattern) - this.rank(second.pattern)

  private rank(key: string): number {
    const index = this.patterns.findIndex((pattern) => pattern.key === key)
    return index === -1 ? this.patterns.length : index
  }
}

export function patternView(pattern: Pattern): PatternView {
  const { key, statement, opportunityLabel, vivid, divergence, opposite = null, shortName = null } = pattern
  return { pattern: key, statement, opportunityLabel, vivid, divergence, opposite, shortName }
}
