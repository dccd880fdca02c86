import type { PatternBook } from '@/lib/patterns/pattern-book'
import { type HoldOut, isHeldOutOn } from '@/lib/self-model/hold-out'
import type { Settings } from '@/lib/settings/schema'
import type { Rules } from './state'

export function rulesOf(settings: Settings, patterns: PatternBook, tests: readonly HoldOut[] = []): Rules {
  return {
    ...settings,
    isVivid: (pattern, day) => (day ? patterns.isVividOn(pattern, day) : patterns.get(pattern).vivid),
    oppositeOf: (pattern) => patterns.get(pattern).opposite,
    isMuted: (pattern, day) => patterns.isMutedOn(pattern, day),
    isMerged: (pattern, day) => patterns.mergedInto(pattern, day) !== null,
    isHeldOut: (pattern, day) => isHeldOutOn(tests, pattern, day),
  }
}
