import { PATTERNS } from '@/lib/observer/patterns'
import type { Settings } from '@/lib/settings/schema'
import type { Rules } from './state'

export function rulesOf(settings: Settings): Rules {
  return { ...settings, isVivid: (pattern) => PATTERNS.get(pattern).vivid }
}
