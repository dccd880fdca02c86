import type { PatternBook } from '@/lib/patterns/pattern-book'
import type { Settings } from '@/lib/settings/schema'
import type { Rules } from './state'

export function rulesOf(settings: Settings, patterns: PatternBook): Rules {
  return {
    ...settings,
    isVivid: (pattern) => patterns.get(pattern).vivid,
    oppositeOf: (pattern) => patterns.get(pattern).opposite,
    isMuted: (pattern, day) => patterns.isMutedOn(pattern, day),
  }
}
