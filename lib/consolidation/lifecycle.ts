import type { Count, VerdictView } from '@/lib/client/api'
import { unique } from '@/lib/common/collections'
import { addDays, type Day } from '@/lib/common/days'
import type { DayTally } from '@/lib/evidence/reading'
import { type Decision, explain, type Support } from './reasons'
import { addCounts, type Entry, isLive, type Lifecycle, NO_COUNT, type Rules, rateOf } from './state'
import { onOtherDay, onSupportingDay } from './transitions'

/** An episode lasts at most 24 hours, which can touch three days when one of them is short of an hour. */
const EPISODE_REACH_DAYS = 2

export interface Verdict extends Pick<VerdictView, 'kind' | 'reason'> {
  pattern: string
  today: Count
  window: Count
  /** The entry as the verdict leaves it, if the pattern has one. */
  entry: Entry | undefined
}

export interface Pass {
  day: Day
  replies: number
  verdicts: Verdict[]
}

function supportOf(episodes: string[], spent: string[], window: Count, rules: Rules): Support {
  if (episodes.length === 0) return 'no-hit'
  if (episodes.every((episode) => spent.includes(episode))) return 'same-episode'
  return rateOf(window) >= rules.minRate ? 'supports' : 'too-rare'
}

/** `lifecycle.window` already ends with the tally's day. */
function decide(pattern: string, lifecycle: Lifecycle, tally: DayTally, rules: Rules): Decision {
  const { episodes, ...today } = tally.patterns.get(pattern) ?? { ...NO_COUNT, episodes: [] }
  const window = lifecycle.window.map((counts) => counts[pattern] ?? NO_COUNT).reduce(addCounts)
  const spent = lifecycle.spent.filter((each) => each.pattern === pattern).map(({ episode }) => episode)
  const support = rules.isMuted?.(pattern, tally.day) ? 'muted' : supportOf(episodes, spent, window, rules)

  const facts = { pattern, day: tally.day, today, window }
  const before = lifecycle.live.find((entry) => entry.pattern === pattern)
  const after =
    support === 'supports' ? onSupportingDay(before, facts, rules) : before && onOtherDay(before, facts, rules)
  const opposite = rules.oppositeOf?.(pattern)
  const contradictions = (opposite && tally.patterns.get(opposite)?.hits) || 0
  return { ...facts, support, contradictions, before, after }
}

/** One step of the fold: the pass for one counted day. It considers each pattern with a live entry or a hit. */
export function step(lifecycle: Lifecycle, tally: DayTally, rules: Rules): { lifecycle: Lifecycle; pass: Pass } {
  const { day, replies } = tally
  const tallies = [...tally.patterns]
  const counts = Object.fromEntries(tallies.map(([key, { hits, opportunities }]) => [key, { hits, opportunities }]))
  const window = [...lifecycle.window, counts].slice(-rules.staleDays)

  const hit = tallies.filter(([, { hits }]) => hits > 0).map(([pattern]) => pattern)
  const considered = unique([...lifecycle.live.map(({ pattern }) => pattern), ...hit]).sort()
  const decisions = considered.map((pattern) => decide(pattern, { ...lifecycle, window }, tally, rules))

  const stillSpent = lifecycle.spent.filter((each) => each.day > addDays(day, -EPISODE_REACH_DAYS))
  const newlySpent = decisions
    .filter(({ support }) => support === 'supports')
    .flatMap(({ pattern }) => tally.patterns.get(pattern)?.episodes.map((episode) => ({ pattern, episode, day })) ?? [])
  const live = decisions.flatMap(({ after }) => (after && isLive(after) ? [after] : []))

  const verdicts = decisions.map((decision): Verdict => {
    const { pattern, today, after } = decision
    return { pattern, today, window: decision.window, entry: after, ...explain(decision, rules) }
  })
  return { lifecycle: { window, spent: [...stillSpent, ...newlySpent], live }, pass: { day, replies, verdicts } }
}

export interface Stretch {
  /** The last day already folded. Null when starting from nothing. */
  after: Day | null
  through: Day
  /** The stretch's days with readings, in order. */
  tallies: readonly DayTally[]
}

/** On the active clock only days with a reading count. On the calendar, so does every day after the first of those. */
function countedDays(lifecycle: Lifecycle, { after, through, tallies }: Stretch, rules: Rules): readonly DayTally[] {
  if (rules.decayClock === 'active') return tallies
  const begun = after !== null && lifecycle.window.length > 0
  const byDay = new Map(tallies.map((tally) => [tally.day, tally]))
  const days: DayTally[] = []
  for (let day = begun ? addDays(after, 1) : tallies[0]?.day; day && day <= through; day = addDays(day, 1)) {
    days.push(byDay.get(day) ?? { day, replies: 0, patterns: new Map() })
  }
  return days
}

/** The lifecycle: a pure fold over readings. Folding a history whole or a night at a time gives the same result. */
export function fold(start: Lifecycle, stretch: Stretch, rules: Rules): { lifecycle: Lifecycle; passes: Pass[] } {
  let lifecycle = start
  const passes = countedDays(start, stretch, rules).map((tally) => {
    const next = step(lifecycle, tally, rules)
    lifecycle = next.lifecycle
    return next.pass
  })
  return { lifecycle, passes }
}

/** Each entry that the passes considered, as the last of them left it. */
export function entriesOf(passes: readonly Pass[]): Entry[] {
  const entries = passes.flatMap(({ verdicts }) => verdicts.flatMap(({ entry }) => entry ?? []))
  return [...new Map(entries.map((entry) => [`${entry.firstDay} ${entry.pattern}`, entry])).values()]
}
