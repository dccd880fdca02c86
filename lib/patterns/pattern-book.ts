import type { PatternView } from '@/lib/client/api'
import type { Day } from '@/lib/common/days'
import type { Amendment, Merge } from './amendments'
import { isMutedOn, type Mute } from './mutes'
import type { Pattern } from './pattern'

function amended(pattern: Pattern, amendment: Amendment): Pattern {
  if (amendment.pattern !== pattern.key || amendment.kind === 'merge') return pattern
  return amendment.kind === 'vivid' ? { ...pattern, vivid: true } : { ...pattern, statement: amendment.statement }
}

/** The patterns that a workspace tracks, in order of importance. */
export class PatternBook {
  /** As they stand today, with every amendment. */
  readonly patterns: readonly Pattern[]
  readonly merges: readonly Merge[]

  constructor(
    private readonly definitions: readonly Pattern[],
    private readonly mutes: readonly Mute[] = [],
    readonly amendments: readonly Amendment[] = [],
  ) {
    this.patterns = definitions.map((pattern) => amendments.reduce(amended, pattern))
    this.merges = amendments.filter((amendment) => amendment.kind === 'merge')
  }

  /** The same definitions under these amendments alone. */
  amendedBy(amendments: readonly Amendment[]): PatternBook {
    return new PatternBook(this.definitions, this.mutes, amendments)
  }

  /** The pattern before any amendment. */
  defined(key: string): Pattern | undefined {
    return this.definitions.find((pattern) => pattern.key === key)
  }

  isVividOn(pattern: string, day: Day): boolean {
    const marked = this.amendments.some((each) => {
      return each.kind === 'vivid' && each.pattern === pattern && each.fromDay <= day
    })
    return marked || (this.defined(pattern)?.vivid ?? false)
  }

  /** The pattern that this one's hits count for on a day, or today. Null unless it was merged. */
  mergedInto(pattern: string, day?: Day): string | null {
    return this.merges.find((merge) => merge.pattern === pattern && (!day || merge.fromDay <= day))?.into ?? null
  }

  /** The pattern, and those whose hits count for it on this day. */
  countingFor(pattern: string, day: Day): string[] {
    const merged = this.merges.filter(({ into, fromDay }) => into === pattern && fromDay <= day)
    return [pattern, ...merged.map((merge) => merge.pattern)]
  }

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
