import fc from 'fast-check'
import { expect, test } from 'vitest'
import { addDays } from '@/lib/common/days'
import { DEFAULT_SETTINGS } from '@/lib/settings/schema'
import { entriesOf, fold } from '../lifecycle'
import { lifecycleSchema, UNBORN } from '../state'

const dayAt = (index) => addDays('2026-01-01', index)
const RULES = { ...DEFAULT_SETTINGS, isVivid: () => false, isHeldOut: (_, day) => day >= dayAt(3) }
const BELIEVED = Array(3).fill({ told: 5, withheld: 0, of: 0 })

/** Ten replies a day, `of` which are withheld. `told` and `withheld` are the hits in each arm. Null is a silent day. */
function talliesOf(days) {
  return days.flatMap((day, index) => {
    if (!day) return []
    const tally = (hits, opportunities) => ({ hits, opportunities, episodes: hits > 0 ? [`e${index}`] : [] })
    const patterns = new Map([['habit', tally(day.told + day.withheld, 10)]])
    const withheld = new Map([['habit', { ...tally(day.withheld, day.of), replies: day.of }]])
    return [{ day: dayAt(index), replies: 10, patterns, withheld }]
  })
}

function run(days, rules = {}) {
  return fold(
    UNBORN,
    { after: null, through: dayAt(days.length - 1), tallies: talliesOf(days) },
    { ...RULES, ...rules },
  )
}

const fadedOn = (...args) => entriesOf(run(...args).passes)[0].history.find(({ state }) => state === 'fading')?.day

test.each([
  [5, 28],
  [1, 140],
  [10, 14],
])('with %i replies in 10 withheld, a habit seen only when told fades after %i days', (of, days) => {
  expect(fadedOn([...BELIEVED, ...Array(150).fill({ told: 10 - of, withheld: 0, of })])).toBe(dayAt(2 + days))
})

test('a withheld hit renews it, and a silent day on the calendar counts as half', () => {
  expect(fadedOn([...BELIEVED, ...Array(60).fill({ told: 0, withheld: 1, of: 5 })])).toBeUndefined()
  expect(fadedOn([...BELIEVED, ...Array(40).fill(null)], { decayClock: 'calendar' })).toBe(dayAt(2 + 28))
})

test('a prediction is of all replies, while the entry’s rate is of the withheld ones', () => {
  const { verdicts, expectations } = run([...BELIEVED, ...Array(14).fill({ told: 4, withheld: 1, of: 5 })]).passes.at(
    -1,
  )
  expect([verdicts[0].window, expectations[0].rate]).toEqual([{ hits: 14, opportunities: 70 }, 0.5])
})

const day = fc.record({ told: fc.nat(2), withheld: fc.constantFrom(0, 0, 0, 1), of: fc.integer({ min: 1, max: 8 }) })
const history = fc.array(day, { minLength: 1, maxLength: 30, size: 'max' })
const SEEDED = { seed: 7, numRuns: 40 }

test('what happens where the agent is told changes nothing of a believed entry', () => {
  const quick = { staleDays: 3, removalDays: 100 }
  fc.assert(
    fc.property(history, (days) => {
      const untold = days.map((each) => ({ ...each, told: 0 }))
      const [first, second] = [days, untold].map((each) => run([...BELIEVED, ...each], quick).lifecycle.live)
      expect(first).toEqual(second)
    }),
    SEEDED,
  )
})

test('a night at a time, through a stored checkpoint, gives the same as all at once', () => {
  const quick = { staleDays: 3, removalDays: 5 }
  fc.assert(
    fc.property(history, (days) => {
      let lifecycle = UNBORN
      for (const tally of talliesOf([...BELIEVED, ...days])) {
        const stretch = { after: addDays(tally.day, -1), through: tally.day, tallies: [tally] }
        lifecycle = lifecycleSchema.parse(
          JSON.parse(JSON.stringify(fold(lifecycle, stretch, { ...RULES, ...quick }).lifecycle)),
        )
      }
      expect(lifecycle).toEqual(run([...BELIEVED, ...days], quick).lifecycle)
    }),
    SEEDED,
  )
})
