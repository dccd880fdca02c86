import type { Count, VerdictView } from '@/lib/client/api'
import { unique } from '@/lib/common/collections'
import { addDays, type Day } from '@/lib/common/days'
import type { DayTally, WithheldTally } from '@/lib/evidence/reading'
import { WITHHELD_SHARE } from '@/lib/self-model/hold-out'
import type { Expectation } from './predictions/commit'
import { type Decision, explain, type Support } from './reasons'
import { addCounts, type Entry, isBelieved, isLive, type Lifecycle, NO_COUNT, type Rules, rateOf } from './state'
import { onOtherDay, onSupportingDay, type PatternDay } from './transitions'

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
  expectations: Expectation[]
}

interface Evidence extends Pick<PatternDay, 'today' | 'withheldShare'> {
  episodes: string[]
}

const countOf = ({ hits, opportunities }: Count): Count => ({ hits, opportunities })

function sumOf(counts: (Count | undefined)[]): Count {
  return counts.reduce<Count>((sum, count) => addCounts(sum, count ?? NO_COUNT), NO_COUNT)
}

/** The dated fact, if any, that keeps the day's hits from counting. */
function setAside(pattern: string, { today }: Evidence, tally: DayTally, rules: Rules): Support | null {
  if (rules.isMuted?.(pattern, tally.day)) return 'muted'
  if (rules.isMerged?.(pattern, tally.day)) return 'merged'
  return today.hits === 0 && tally.patterns.get(pattern)?.hits ? 'not-withheld' : null
}

/** Hits come with no episode when they are all in runs that had one on an earlier day. */
function supportOf({ today, episodes }: Evidence, spent: string[], window: Count, rules: Rules): Support {
  if (today.hits === 0) return 'no-hit'
  if (episodes.every((episode) => spent.includes(episode))) return 'same-episode'
  return rateOf(window) >= rules.minRate ? 'supports' : 'too-rare'
}

const NOT_SEEN: WithheldTally = { ...NO_COUNT, episodes: [], replies: 0 }

/** What counts of one pattern's day. Only what an agent is told can be withheld, so a test touches only a believed entry. */
function evidenceOf(pattern: string, live: readonly Entry[], tally: DayTally, rules: Rules): Evidence {
  const isTested =
    rules.isHeldOut?.(pattern, tally.day) && live.some((entry) => entry.pattern === pattern && isBelieved(entry))
  const counted = (isTested ? tally.withheld?.get(pattern) : tally.patterns.get(pattern)) ?? NOT_SEEN
  const divided = tally.replies - (tally.recordedTurns ?? 0)
  const share = divided === 0 ? WITHHELD_SHARE : (tally.withheld?.get(pattern)?.replies ?? 0) / divided
  return { today: countOf(counted), episodes: counted.episodes, withheldShare: isTested ? share : null }
}

/** `lifecycle.window` already ends with the tally's day. */
function decide(pattern: string, evidence: Evidence, lifecycle: Lifecycle, tally: DayTally, rules: Rules): Decision {
  const { day } = tally
  const { today, withheldShare } = evidence
  const window = sumOf(lifecycle.window.map((counts) => counts[pattern]?.withheld ?? counts[pattern]))
  const spent = lifecycle.spent.filter((each) => each.pattern === pattern).map(({ episode }) => episode)
  const support = setAside(pattern, evidence, tally, rules) ?? supportOf(evidence, spent, window, rules)

  const facts = { pattern, day, today, window, withheldShare }
  const before = lifecycle.live.find((entry) => entry.pattern === pattern)
  const after =
    support === 'supports' ? onSupportingDay(before, facts, rules) : before && onOtherDay(before, facts, rules)
  const opposite = rules.oppositeOf?.(pattern)
  const contradictions = (opposite && tally.patterns.get(opposite)?.hits) || 0
  return { ...facts, support, contradictions, before, after }
}

/** A prediction is scored on all replies, so it is made from all of them, even under a hold-out test. */
function expectationOf({ pattern, lastSupported }: Entry, { window, totals }: Lifecycle): Expectation {
  const lately = sumOf(window.map((counts) => counts[pattern]))
  const rate = rateOf(lately.opportunities > 0 ? lately : lastSupported)
  return { pattern, rate, allTimeRate: rateOf(totals[pattern] ?? NO_COUNT) }
}

function withDay(lifecycle: Lifecycle, tally: DayTally, considered: Map<string, Evidence>, rules: Rules): Lifecycle {
  const counts: Lifecycle['window'][number] = {}
  const totals = { ...lifecycle.totals }
  for (const [pattern, all] of tally.patterns) {
    const evidence = considered.get(pattern)
    const isTested = evidence && evidence.withheldShare !== null
    counts[pattern] = isTested ? { ...countOf(all), withheld: evidence.today } : countOf(all)
    totals[pattern] = sumOf([totals[pattern], all])
  }
  return { ...lifecycle, totals, window: [...lifecycle.window, counts].slice(-rules.staleDays) }
}

/** One step of the fold: the pass for one counted day. It considers each pattern with a live entry or a hit. */
export function step(before: Lifecycle, tally: DayTally, rules: Rules): { lifecycle: Lifecycle; pass: Pass } {
  const { day, replies } = tally
  const hit = [...tally.patterns].filter(([, { hits }]) => hits > 0).map(([pattern]) => pattern)
  const patterns = unique([...before.live.map(({ pattern }) => pattern), ...hit]).sort()
  const considered = new Map(patterns.map((pattern) => [pattern, evidenceOf(pattern, before.live, tally, rules)]))
  const lifecycle = withDay(before, tally, considered, rules)
  const decisions = [...considered].map(([pattern, evidence]) => decide(pattern, evidence, lifecycle, tally, rules))

  const stillSpent = before.spent.filter((each) => each.day > addDays(day, -EPISODE_REACH_DAYS))
  const newlySpent = decisions
    .filter(({ support }) => support === 'supports')
    .flatMap(({ pattern }) => considered.get(pattern)?.episodes.map((episode) => ({ pattern, episode, day })) ?? [])
  const live = decisions.flatMap(({ after }) => (after && isLive(after) ? [after] : []))

  const verdicts = decisions.map((decision): Verdict => {
    const { pattern, today, window, after } = decision
    return { pattern, today, window, entry: after, ...explain(decision, rules) }
  })
  const established = live.filter(({ state }) => state === 'established')
  return {
    lifecycle: { ...lifecycle, spent: [...stillSpent, ...newlySpent], live },
    pass: { day, replies, verdicts, expectations: established.map((entry) => expectationOf(entry, lifecycle)) },
  }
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
  const passes = countedDays(start, stretch, rules).flatMap((tally) => {
    const next = step(lifecycle, tally, rules)
    lifecycle = next.lifecycle
    // A silent day with no live entry moves the window, and leaves nothing to record.
    return tally.replies > 0 || next.pass.verdicts.length > 0 ? [next.pass] : []
  })
  return { lifecycle, passes }
}

/** Each entry that the passes considered, as the last of them left it. */
export function entriesOf(passes: readonly Pass[]): Entry[] {
  const entries = passes.flatMap(({ verdicts }) => verdicts.flatMap(({ entry }) => entry ?? []))
  return [...new Map(entries.map((entry) => [`${entry.firstDay} ${entry.pattern}`, entry])).values()]
}
