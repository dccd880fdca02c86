import { isPhraseKey } from '@/lib/client/phrase-key'
import { groupBy, unique } from '@/lib/common/collections'
import { addDays, type Day } from '@/lib/common/days'
import { fold } from '@/lib/consolidation/lifecycle'
import type { Lifecycle, Rules } from '@/lib/consolidation/state'
import type { DayTally, Reading } from '@/lib/evidence/reading'
import { discover, type Search, WINDOW_DAYS } from '@/lib/observer/discovery/discover'
import { type SampledReply, sampleReply } from '@/lib/observer/discovery/sample'
import { type ReadBefore, type Rereading, reread } from '@/lib/observer/rereading/reread'
import { isMeasuredOn, type Phrase, phraseBehaviours } from '@/lib/observer/stored-patterns/phrases'

/** A phrase has this many days with replies in which to get an entry. */
const DAYS_OF_GRACE = 7

export interface Standing {
  through: Day | null
  /** Of the stock phrases alone. Each pattern's life is its own, so it is the same as in the passes. */
  lifecycle: Lifecycle
  phrases: Phrase[]
  /** The last days with replies, oldest first. */
  window: { day: Day; replies: SampledReply[] }[]
}

export interface Circumstances extends Pick<Search, 'keyOf' | 'isStruck'> {
  agentId: string
  rules: Rules
  /** No phrase is found or retired again through this day, since the text behind those decisions has expired. */
  settledThrough?: Day | null
}

/** The phrases as they stood after a day. What was decided later is to be decided again. */
export function rewound(phrases: readonly Phrase[], through: Day | null): Phrase[] {
  const isLater = (day: Day | null): boolean => day !== null && day > (through ?? '')
  return phrases.map((phrase) => ({
    ...phrase,
    withdrawn: phrase.withdrawn || isLater(phrase.foundOn),
    endedOn: isLater(phrase.endedOn) ? null : phrase.endedOn,
  }))
}

function count(tally: DayTally, { opportunities, hits, episode }: Reading): void {
  tally.replies += 1
  for (const pattern of opportunities.filter(isPhraseKey)) {
    const counts = tally.patterns.get(pattern) ?? { hits: 0, opportunities: 0, episodes: [] }
    tally.patterns.set(pattern, counts)
    counts.opportunities += 1
    if (!hits.includes(pattern)) continue
    counts.hits += 1
    if (!counts.episodes.includes(episode)) counts.episodes.push(episode)
  }
}

/**
 * Takes an agent's days in order: measures the phrases known before each, and at its end retires some and discovers
 * others. It touches no store or clock, so a night at a time gives the same as a year at once.
 */
export class PhraseWalk {
  private today: { tally: DayTally; sample: SampledReply[] } | null = null
  private sampled: ReadonlySet<string> = new Set()

  constructor(
    readonly standing: Standing,
    private readonly circumstances: Circumstances,
  ) {}

  /** Names the replies, among those that come next, in which to look for new phrases. */
  sample(replyIds: readonly string[]): void {
    this.sampled = new Set(replyIds)
  }

  /** Takes some or all of a day's replies. A later day ends the one before it. */
  read(day: Day, replies: readonly ReadBefore[]): Rereading {
    const { rules, isStruck } = this.circumstances
    const { tally, sample } = this.today?.tally.day === day ? this.today : this.beginDay(day)
    const behaviours = phraseBehaviours(this.standing.phrases, day).filter(({ key }) => !rules.isMuted?.(key, day))
    const terms = { behavioursOn: () => behaviours, covers: isPhraseKey, isStruck, isDeleted: () => false }
    const rereading = reread(replies, terms)

    for (const { reading } of rereading.readings) count(tally, reading)
    const chosen = replies.filter(({ reply }) => this.sampled.has(reply.id))
    sample.push(...chosen.flatMap(({ reply, earlier }) => sampleReply(reply, earlier) ?? []))
    return rereading
  }

  endDay(): void {
    if (!this.today) return
    const { tally, sample } = this.today
    this.today = null
    this.standing.window = [...this.standing.window, { day: tally.day, replies: sample }].slice(-WINDOW_DAYS)
    this.advance(tally.day, [tally])
    if (!this.isSettled(tally.day)) this.discover(tally.day)
  }

  private isSettled(day: Day): boolean {
    return day <= (this.circumstances.settledThrough ?? '')
  }

  private beginDay(day: Day): { tally: DayTally; sample: SampledReply[] } {
    this.endDay()
    // On the calendar clock, an entry can end on one of the silent days between.
    this.advance(addDays(day, -1), [])
    this.today = { tally: { day, replies: 0, patterns: new Map() }, sample: [] }
    return this.today
  }

  private families(after: Day): [string, Phrase[]][] {
    const tomorrow = addDays(after, 1)
    const measured = this.standing.phrases.filter((phrase) => isMeasuredOn(phrase, tomorrow))
    return [...groupBy(measured, ({ pattern }) => pattern)]
  }

  private advance(through: Day, tallies: DayTally[]): void {
    const { standing } = this
    const stretch = { after: standing.through, through, tallies }
    standing.lifecycle = fold(standing.lifecycle, stretch, this.circumstances.rules).lifecycle
    standing.through = through
    if (this.isSettled(through)) return

    const graceBegan = standing.window.at(-DAYS_OF_GRACE)?.day ?? ''
    for (const [pattern, family] of this.families(through)) {
      const hasEntry = standing.lifecycle.live.some((entry) => entry.pattern === pattern)
      if (hasEntry || family.every(({ foundOn }) => foundOn >= graceBegan)) continue
      for (const phrase of family) phrase.endedOn = through
    }
  }

  private discover(day: Day): void {
    const { agentId, rules, keyOf, isStruck } = this.circumstances
    const isMuted = (pattern: string): boolean => rules.isMuted?.(pattern, day) ?? false
    const tracked = this.families(day)
      .filter(([pattern]) => !isMuted(pattern))
      .map(([pattern, family]) => ({ pattern, wordings: unique(family.map(({ wording }) => wording)) }))
    const replies = this.standing.window.flatMap((each) => each.replies)

    const found = discover({ day, replies, tracked, keyOf, isStruck, isMuted })
    const news = found.map((each) => ({ ...each, agentId, foundOn: day, endedOn: null, withdrawn: false }))
    const isFoundAgain = (old: Phrase): boolean =>
      old.foundOn === day && news.some((each) => each.wording === old.wording)
    this.standing.phrases = [...this.standing.phrases.filter((old) => !isFoundAgain(old)), ...news]
  }
}
