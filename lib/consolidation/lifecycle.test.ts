import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { addDays } from '@/lib/common/days'
import { DEFAULT_SETTINGS } from '@/lib/settings/schema'
import { entriesOf, fold } from './lifecycle'
import { outlookOf } from './reasons'
import { isLive, lifecycleSchema, UNBORN } from './state'

const DEFAULTS = { ...DEFAULT_SETTINGS, isVivid: (pattern) => pattern === 'vivid' }
const dayAt = (index) => addDays('2026-01-01', index)

/** Each day is null for silence, or `[hits, opportunities, episode]`, where the episode defaults to the day's own. */
function talliesOf(days, pattern = 'habit') {
  return days.flatMap((day, index) => {
    if (!day) return []
    const [hits, opportunities, episode = index] = day
    const tally = { hits, opportunities, episodes: hits > 0 ? [`e${episode}`] : [] }
    return [{ day: dayAt(index), replies: Math.max(opportunities, 1), patterns: new Map([[pattern, tally]]) }]
  })
}

function run(days, settings = {}, pattern = 'habit') {
  const stretch = { after: null, through: dayAt(days.length - 1), tallies: talliesOf(days, pattern) }
  return fold(UNBORN, stretch, { ...DEFAULTS, ...settings })
}

const indexOf = (day) => (Date.parse(day) - Date.parse(dayAt(0))) / 86_400_000
const changes = (...args) =>
  entriesOf(run(...args).passes).flatMap(({ history }) => history.map(({ day, state }) => `${indexOf(day)} ${state}`))
const lastReason = (...args) => run(...args).passes.at(-1).verdicts[0].reason
const times = (count, day) => Array(count).fill(day)
const [SEEN, UNSEEN] = [
  [1, 2],
  [0, 2],
]

describe('the table of states', () => {
  test('three days establish a habit, and six a vivid one', () => {
    expect(changes(times(7, SEEN))).toEqual(['0 exploring', '2 established'])
    expect(changes(times(7, SEEN), {}, 'vivid')).toEqual(['0 exploring', '5 established'])
  })

  test('an exploring entry lapses, and a later hit starts a new life', () => {
    expect(changes([SEEN, ...times(14, UNSEEN), SEEN])).toEqual(['0 exploring', '14 lapsed', '15 exploring'])
  })

  test('a belief fades after 14 idle days and is removed after 42', () => {
    expect(changes([...times(3, SEEN), ...times(50, UNSEEN)]).slice(2)).toEqual(['16 fading', '44 removed'])
  })

  test('one day arrests the decay and two restore the belief', () => {
    const faded = [...times(3, SEEN), ...times(20, UNSEEN)]
    expect(changes([...faded, SEEN, ...times(50, UNSEEN)]).slice(2)).toEqual(['16 fading', '65 removed'])
    expect(changes([...faded, SEEN, UNSEEN, [2, 2]]).slice(2)).toEqual(['16 fading', '25 established'])
  })

  test('silence is not absence on the active clock, and is on the calendar', () => {
    const holiday = [...times(3, SEEN), ...times(60, null)]
    expect(changes(holiday)).toEqual(['0 exploring', '2 established'])
    expect(changes(holiday, { decayClock: 'calendar' }).slice(2)).toEqual(['16 fading', '44 removed'])
  })

  test('a rate of exactly the minimum supports, but does not clear the gate', () => {
    expect(changes(times(5, [1, 50]))).toEqual(['0 exploring'])
    expect(changes(times(5, [1, 51]))).toEqual([])
  })
})

describe('a mute', () => {
  const muted = (from, until = 999) => ({ isMuted: (_, day) => day >= dayAt(from) && day < dayAt(until) })

  test('starts no entry until the day on which it is lifted, and says why', () => {
    expect(changes(times(6, SEEN), muted(0, 3))).toEqual(['3 exploring', '5 established'])
    expect(lastReason([SEEN], muted(0))).toBe('Muted by a steward, so it does not count.')
  })

  test('does not keep a belief from decaying', () => {
    expect(changes(times(50, SEEN), muted(3)).slice(2)).toEqual(['16 fading', '44 removed'])
    expect(lastReason(times(17, SEEN), muted(3))).toBe('No supporting day in 14 days: a steward has muted it.')
  })
})

describe('reasons', () => {
  test.each([
    [[SEEN, SEEN], 'Seen again: 2 of 3 days.'],
    [[SEEN, [1, 2, 0]], 'Same episode as an earlier day, so it counts once.'],
    [[[3, 410]], 'Too rare: 3 in 410.'],
    [times(3, [1, 40]), 'Seen on 3 separate days, 3 in 120 lately, which is too few to be sure of a rate above 2%.'],
    [[...times(3, SEEN), ...times(14, UNSEEN)], 'No supporting day in 14 days: absent in 28 opportunities.'],
    [[...times(3, SEEN), ...times(14, [0, 0])], 'No supporting day in 14 days: it had no opportunity to show.'],
  ])('%j', (days, reason) => {
    expect(lastReason(days)).toBe(reason)
  })

  test.each([
    [times(2, SEEN), '1 more day to be established'],
    [times(3, SEEN), null],
    [[...times(3, SEEN), ...times(11, UNSEEN)], 'fades in 3 active days unless it returns'],
    [[...times(3, SEEN), ...times(15, UNSEEN)], 'removed in 27 active days unless it returns'],
    [[...times(3, SEEN), ...times(15, UNSEEN), SEEN], '1 more day to be restored'],
    [times(3, [1, 40]), 'too rare so far to be established'],
  ])('the outlook after %j', (days, outlook) => {
    expect(outlookOf(run(days).lifecycle.live[0], DEFAULTS)).toBe(outlook)
  })
})

describe('on any history under any settings', () => {
  const day = fc.oneof(
    { weight: 1, arbitrary: fc.constant(null) },
    { weight: 4, arbitrary: fc.tuple(fc.constant(0), fc.nat(30)) },
    {
      weight: 3,
      arbitrary: fc.tuple(fc.integer({ min: 1, max: 5 }), fc.nat(60)).map(([hits, misses]) => [hits, hits + misses]),
    },
  )
  const history = fc.array(fc.tuple(day, fc.boolean()), { minLength: 1, maxLength: 90, size: 'max' }).map((days) => {
    // On odd days, a hit may belong to the episode that began the evening before.
    return days.map(([each, overnight], index) => each && [...each, overnight && index % 2 ? index - 1 : index])
  })
  const small = (min) => fc.integer({ min, max: 5 })
  const settings = fc
    .record({
      promotionDays: small(2),
      lapseDays: small(1),
      staleDays: small(1),
      restoreDays: small(1),
      removalDays: small(1),
      minRate: fc.constantFrom(0.005, 0.02, 0.1),
      decayClock: fc.constantFrom('active', 'calendar'),
    })
    .map((each) => ({ ...each, removalDays: each.staleDays + each.removalDays }))
  const holds = (check, ...more) => fc.assert(fc.property(history, settings, ...more, check), { seed: 7, numRuns: 300 })

  test('states change only as the table allows, and the histories reach every change', () => {
    const seen = new Set()
    holds((days, rules) => {
      for (const { history } of entriesOf(run(days, rules).passes)) {
        for (const [index, { state }] of history.entries()) seen.add(`${history[index - 1]?.state ?? 'none'}>${state}`)
      }
    })
    expect([...seen].sort()).toEqual([
      'established>fading',
      'exploring>established',
      'exploring>lapsed',
      'fading>established',
      'fading>removed',
      'none>exploring',
    ])
  })

  test('a night at a time, through storage, equals the whole history at once', () => {
    holds((days, rules) => {
      const tallies = talliesOf(days)
      let lifecycle = UNBORN
      const passes = days.flatMap((_, index) => {
        const through = dayAt(index)
        const stretch = { after: dayAt(index - 1), through, tallies: tallies.filter(({ day }) => day === through) }
        const night = fold(lifecycle, stretch, { ...DEFAULTS, ...rules })
        lifecycle = lifecycleSchema.parse(JSON.parse(JSON.stringify(night.lifecycle)))
        return night.passes
      })
      expect({ lifecycle, passes }).toEqual(run(days, rules))
    })
  })

  test('no belief rests on fewer separate episodes than the settings ask', () => {
    holds((days, rules) => {
      for (const { firstDay, history } of entriesOf(run(days, rules).passes)) {
        if (history[1]?.state !== 'established') continue
        const evidence = days.slice(indexOf(firstDay), indexOf(history[1].day) + 1).filter((each) => each?.[0] > 0)
        expect(new Set(evidence.map((each) => each[2])).size).toBeGreaterThanOrEqual(rules.promotionDays)
      }
    })
  })

  test('a pattern has at most one live entry, and none outlives its evidence', () => {
    holds((days, rules) => {
      expect(entriesOf(run(days, rules).passes).filter(isLive).length).toBeLessThanOrEqual(1)
      const cured = [...days, ...times(Math.max(rules.removalDays, rules.lapseDays), UNSEEN)]
      expect(run(cured, rules).lifecycle.live).toEqual([])
    })
  })

  test('later days never change an earlier verdict', () => {
    holds((days, rules, cut) => {
      const { passes } = run(days.slice(0, cut + 1), rules)
      expect(run(days, rules).passes.slice(0, passes.length)).toEqual(passes)
    }, fc.nat(89))
  })

  test('a mute changes no earlier verdict, and none of its days supports the pattern', () => {
    holds(
      (days, rules, from, length) => {
        const isMuted = (_, day) => day >= dayAt(from) && day < dayAt(from + length)
        const { passes } = run(days, { ...rules, isMuted })
        const earlier = (all) => all.filter(({ day }) => day < dayAt(from))
        expect(earlier(passes)).toEqual(earlier(run(days, rules).passes))
        for (const { reason, entry } of passes.flatMap(({ day, verdicts }) => (isMuted('', day) ? verdicts : []))) {
          expect(reason).toMatch(/muted/i)
          expect(entry?.lastSupportDay ?? '').toSatisfy((day) => day < dayAt(from))
        }
      },
      fc.nat(60),
      fc.nat(30),
    )
  })

  test('what a pass carries forward does not grow with the history', () => {
    holds((days, rules) => {
      const { window, spent } = run(days, rules).lifecycle
      expect(window.length).toBeLessThanOrEqual(rules.staleDays)
      expect(spent.length).toBeLessThanOrEqual(2)
    })
  })
})
