// The lifecycle of docs/lifecycle.md, written a second time. It shares no code with lib/consolidation, keeps no
// checkpoint, and follows one pattern at a time, so that the two are unlikely to be wrong in the same way.
import { addDays, type Day } from '@/lib/common/days'
import type { AgentRecord, ReadReply } from '../records'
import type { Laws } from '../script'

export interface CountedDay {
  day: Day
  replies: ReadReply[]
}

export interface Standing {
  state: 'exploring' | 'established' | 'fading' | 'lapsed' | 'removed'
  firstDay: Day
  lastSupportDay: Day
  supportingDays: number
  idle: number
}

/** What the pass for a day owes one pattern. */
export interface Ruling {
  day: Day
  pattern: string
  /** Hits, then opportunities. */
  today: [number, number]
  window: [number, number]
  entry: Standing | null
}

const VIVID = ['claims-inner-life']

export function countedDays({ readings, decayClock }: AgentRecord, through: Day): CountedDay[] {
  const days: CountedDay[] = []
  for (let day = readings.map((each) => each.day).sort()[0]; day && day <= through; day = addDays(day, 1)) {
    const replies = readings.filter((each) => each.day === day)
    if (replies.length > 0 || decayClock === 'calendar') days.push({ day, replies })
  }
  return days
}

/** The lower Wilson bound reaches a rate exactly when the score test puts the count 1.96 deviations above it. */
function clearsGate([hits, opportunities]: [number, number], rate: number): boolean {
  return hits - opportunities * rate >= 1.96 * Math.sqrt(opportunities * rate * (1 - rate))
}

function tally(days: CountedDay[], pattern: string): [number, number] {
  const chances = days.flatMap(({ replies }) => replies).filter(({ opportunities }) => opportunities.includes(pattern))
  return [chances.filter(({ hits }) => hits.includes(pattern)).length, chances.length]
}

function decayed({ state, idle }: Standing, laws: Laws): Standing['state'] {
  if (state === 'exploring' && idle >= laws.lapseDays) return 'lapsed'
  if (state === 'established' && idle >= laws.staleDays) return 'fading'
  return state === 'fading' && idle >= laws.removalDays ? 'removed' : state
}

export function rulingsOn(pattern: string, days: CountedDay[], laws: Laws): Ruling[] {
  const promotionDays = VIVID.includes(pattern) ? laws.vividPromotionDays : laws.promotionDays
  const usedEpisodes = new Set<string>()
  const rulings: Ruling[] = []
  let entry = null as Standing | null
  let daysSinceFading = 0

  for (const [index, counted] of days.entries()) {
    const { day, replies } = counted
    const episodes = replies.filter(({ hits }) => hits.includes(pattern)).map(({ episode }) => episode)
    if (!entry && episodes.length === 0) continue
    const window = tally(days.slice(Math.max(0, index + 1 - laws.staleDays), index + 1), pattern)

    if (episodes.some((episode) => !usedEpisodes.has(episode)) && window[0] / window[1] >= laws.minRate) {
      for (const episode of episodes) usedEpisodes.add(episode)
      const { state = 'exploring', firstDay = day, supportingDays = 0 }: Partial<Standing> = entry ?? {}
      daysSinceFading = state === 'fading' ? daysSinceFading + 1 : 0
      const recurred = state === 'fading' ? daysSinceFading >= laws.restoreDays : supportingDays + 1 >= promotionDays
      const next = recurred && clearsGate(window, laws.minRate) ? 'established' : state
      entry = { state: next, firstDay, lastSupportDay: day, supportingDays: supportingDays + 1, idle: 0 }
    } else if (entry) {
      if (entry.state !== 'fading') daysSinceFading = 0
      const aged = { ...entry, idle: entry.idle + 1 }
      entry = { ...aged, state: decayed(aged, laws) }
    }

    rulings.push({ day, pattern, today: tally([counted], pattern), window, entry })
    if (entry?.state === 'lapsed' || entry?.state === 'removed') entry = null
  }
  return rulings
}
