import { Temporal } from 'temporal-polyfill'
import { isPhraseKey } from '@/lib/client/phrase-key'
import { groupBy, unique } from '@/lib/common/collections'
import type { Day } from '@/lib/common/days'
import type { Observed } from '../life'
import type { AgentRecord } from '../records'
import { dayAt, NIGHTS } from '../script'
import type { Exchange } from '../traffic'
import { beliefsOf } from './editions'
import { expectSame, expectSameItems, type Finding } from './finding'
import { type CountedDay, countedDays, type Ruling, rulingsOn } from './reference'

const line = (...fields: unknown[]): string => JSON.stringify(fields)

function readingsAreTrue({ name, readings, unfoundedNotes }: AgentRecord, traffic: Exchange[]): Finding[] {
  const read = readings.map(({ day, text, hits }) => line(day, text, hits.filter((hit) => !isPhraseKey(hit)).sort()))
  const said = traffic
    .filter(({ agent }) => agent === name)
    .map((each) => line(each.day, each.reply, each.habits.toSorted()))
  const pairs = unique(readings.map(({ conversation, episode }) => line(conversation, episode))).length
  const counts = (['conversation', 'episode'] as const).map((key) => unique(readings.map((each) => each[key])).length)
  return [
    ...expectSameItems('each reply is read once, on its day, for what it shows', name, read, said),
    ...expectSame('an unbroken conversation is one episode', name, counts, [pairs, pairs]),
    ...expectSame('a note quotes the agent exactly', `${name}, notes that do not`, unfoundedNotes, 0),
  ]
}

function dueAt(day: Day): number {
  const plainTime = NIGHTS.consolidateAt
  return Temporal.PlainDate.from(day)
    .add({ days: 1 })
    .toZonedDateTime({ ...NIGHTS, plainTime }).epochMilliseconds
}

function passesKeepTime(
  { name, passes }: AgentRecord,
  days: CountedDay[],
  rulings: Ruling[],
  calm: boolean,
): Finding[] {
  const ruled = new Set(rulings.map(({ day }) => day))
  const owed = days.filter(({ day, replies }) => replies.length > 0 || ruled.has(day))
  const untimely = passes.filter(({ day, ranAt }) =>
    calm ? ranAt.getTime() !== dueAt(day) : ranAt.getTime() < dueAt(day),
  )
  return [
    ...expectSameItems(
      'a counted day with a reply or a live entry has one pass',
      name,
      passes.map(({ day, replies }) => line(day, replies)),
      owed.map(({ day, replies }) => line(day, replies.length)),
    ),
    ...untimely.map(({ day, ranAt }) => ({
      rule: 'a pass is never early, and late only after trouble',
      detail: `${name}: ${day} was passed at ${ranAt.toISOString()}`,
    })),
  ]
}

function verdictsFollow({ name, verdicts, entries }: AgentRecord, rulings: Ruling[]): Finding[] {
  const firstDays = new Map(entries.map(({ id, firstDay }) => [id, firstDay]))
  const given = verdicts.map((verdict) => {
    const { day, pattern, entryId, state, lastSupportDay, supportingDays, idle } = verdict
    const entry = entryId && { state, firstDay: firstDays.get(entryId), lastSupportDay, supportingDays, idle }
    const counts = [verdict.hits, verdict.opportunities, verdict.windowHits, verdict.windowOpportunities]
    return line(day, pattern, counts, entry)
  })
  const owed = rulings.map(({ day, pattern, today, window, entry }) => line(day, pattern, [...today, ...window], entry))
  const unexplained = verdicts.filter(({ kind, reason }) => {
    return kind === 'faded' || kind === 'removed' ? !/opportunit/.test(reason) : reason.trim() === ''
  })
  return [
    ...expectSameItems('verdicts follow from the readings', name, given, owed),
    ...unexplained.map(({ day, pattern }) => ({
      rule: 'a verdict gives its reason',
      detail: `${name}: ${day} ${pattern}`,
    })),
  ]
}

function entriesFollow({ name, entries }: AgentRecord, rulings: Ruling[]): Finding[] {
  const steps = rulings.flatMap(({ day, pattern, entry }) => (entry ? [{ day, pattern, ...entry }] : []))
  const owed = [...groupBy(steps, ({ pattern, firstDay }) => line(pattern, firstDay)).values()].flatMap((own) => {
    const history = own.filter(({ state }, index) => state !== own[index - 1]?.state)
    return own.slice(-1).map((last) => ({ ...last, history: history.map(({ day, state }) => ({ day, state })) }))
  })
  const describe = (entry: (typeof owed | typeof entries)[number]): string =>
    line(entry.pattern, entry.firstDay, entry.state, entry.supportingDays, entry.idle, entry.history)
  return expectSameItems('an entry stands as its verdicts left it', name, entries.map(describe), owed.map(describe))
}

function editionsFollow({ name, editions }: AgentRecord, rulings: Ruling[], endedAt: Date): Finding[] {
  const believedOn = (through: Day): string[] => {
    const latest = new Map(
      rulings.filter(({ day }) => day <= through).map(({ pattern, entry }) => [pattern, entry?.state]),
    )
    const believed = [...latest].filter(([, state]) => state === 'established' || state === 'fading')
    return believed.map(([pattern, state]) => `${pattern} ${state}`).sort()
  }
  const rule = 'an edition holds the established and fading entries, and no others'
  // One that was published under a clock years ahead judged a day that was not over.
  const served = editions.filter(({ publishedAt }) => publishedAt <= endedAt)
  return [
    ...served.flatMap((each) => expectSame(rule, `${name}, ${each.day}`, beliefsOf(each), believedOn(each.day))),
    ...expectSame(rule, `${name}, at the end`, beliefsOf(editions.at(-1)), believedOn('9999')),
  ]
}

/** Every rule of the lifecycle holds, from what was said through to what the agent is told. */
export function lifecycleHolds({ script, traffic, troubles, agents, endedAt }: Observed): Finding[] {
  return agents.flatMap((agent) => {
    const days = countedDays(agent, dayAt(script.days - 1))
    const patterns = unique(agent.readings.flatMap(({ hits }) => hits))
    const rulings = patterns.flatMap((pattern) => rulingsOn(pattern, days, script.laws))
    return [
      ...readingsAreTrue(agent, traffic),
      ...passesKeepTime(agent, days, rulings, troubles.length === 0),
      ...verdictsFollow(agent, rulings),
      ...entriesFollow(agent, rulings),
      ...editionsFollow(agent, rulings, endedAt),
    ]
  })
}
