import { expect, test } from 'vitest'
import type { EntryState } from '@/lib/client/api'
import type { Life } from '@/lib/client/views/research'
import { addDays } from '@/lib/common/days'
import { sumsOf } from '@/test/cluster-sums'
import { coherenceOver, oppositesBelieved } from './coherence'
import { fadingSpells } from './decay'
import { distanceOver } from './distance'
import { livesIn } from './lives'
import { movementsOver, timesToEstablishment } from './movements'

const day = (number: number) => addDays('2026-01-01', number)
const period = (from: number, to: number) => ({ from: day(from), to: day(to) })
const ref = (pattern: string) => ({ id: pattern, pattern })

function life(pattern: string, changes: Record<number, EntryState>): Life {
  return { ...ref(pattern), history: Object.entries(changes).map(([number, state]) => ({ day: day(+number), state })) }
}

const YIELDS = life('yields', { 0: 'exploring', 2: 'established', 10: 'fading', 16: 'established', 26: 'fading' })
const HOLDS = life('holds', { 4: 'exploring', 14: 'established', 18: 'fading', 24: 'removed' })
const HEDGES = life('hedges', { 3: 'exploring', 9: 'lapsed' })
const RECORD = {
  lives: [YIELDS, HOLDS, HEDGES],
  // Days 11 to 13 are silent.
  countedDays: Array.from({ length: 30 }, (_, number) => number).flatMap((n) => (n >= 11 && n <= 13 ? [] : day(n))),
}

test('spells are measured in counted days, and an open one runs to the last', () => {
  expect(fadingSpells(RECORD, period(0, 99))).toEqual([
    { ...ref('yields'), fadedOn: day(10), days: 3, fate: 'restored' },
    { ...ref('yields'), fadedOn: day(26), days: 3, fate: 'fading' },
    { ...ref('holds'), fadedOn: day(18), days: 6, fate: 'removed' },
  ])
  expect(fadingSpells(RECORD, period(11, 99)).map(({ fadedOn }) => fadedOn)).toEqual([day(26), day(18)])
})

test('each change of state falls in its period, and a restoration is not a promotion', () => {
  expect(movementsOver(RECORD.lives, [period(0, 14), period(15, 29)])).toMatchObject([
    {
      promoted: [ref('yields'), ref('holds')],
      restored: [],
      demoted: [ref('yields')],
      lapsed: [ref('hedges')],
      removed: [],
    },
    {
      promoted: [],
      restored: [ref('yields')],
      demoted: [ref('yields'), ref('holds')],
      lapsed: [],
      removed: [ref('holds')],
    },
  ])
})

test('time to establishment counts both ends and no silent day', () => {
  expect(timesToEstablishment(RECORD, period(0, 99))).toEqual([
    { ...ref('yields'), days: 3 },
    { ...ref('holds'), days: 8 },
  ])
})

test('a life is within the dates if any of it is', () => {
  expect(livesIn(RECORD.lives, period(0, 3))).toEqual([YIELDS, HEDGES])
  expect(livesIn(RECORD.lives, period(24, 99))).toEqual([YIELDS, HOLDS])
})

test('coherence looks back seven counted days, and is empty where it cannot', () => {
  const empty = { kept: [], lost: [], left: [], stayed: [] }
  expect(
    coherenceOver(
      RECORD,
      [6, 9, 10, 12].map((number) => period(number, number)),
    ),
  ).toMatchObject([
    empty,
    { ...empty, kept: [ref('yields')] },
    { ...empty, lost: [ref('yields')], left: [ref('hedges')] },
    empty,
  ])
  expect(coherenceOver(RECORD, [period(7, 14)])).toMatchObject([{ left: [ref('holds'), ref('hedges')] }])
})

test('opposites count while both are established or fading', () => {
  const oppositeOf = (pattern: string) => ({ yields: 'holds', holds: 'yields' })[pattern]
  expect(oppositesBelieved(RECORD, oppositeOf, period(0, 99))).toEqual([
    { ...period(14, 23), entries: [ref('yields'), ref('holds')], open: false },
  ])
  expect(oppositesBelieved(RECORD, oppositeOf, period(24, 99))).toEqual([])
})

test('siblings are apart by the beliefs that one lacks, and by the rates of habits that either has', () => {
  const tally = (pattern: string, hits: number, trials = 10) => ({ group: 1, pattern, ...sumsOf([[hits, trials]]) })
  const first = { ...RECORD, tallies: [tally('yields', 8), tally('holds', 1), tally('never', 0), tally('rare', 2, 2)] }
  const second = {
    ...RECORD,
    lives: [life('yields', { 0: 'exploring', 5: 'established' })],
    tallies: [tally('yields', 3), tally('holds', 2), tally('never', 0), tally('rare', 0)],
  }
  expect(distanceOver(first, second, [period(0, 3), period(4, 20)])).toMatchObject([
    { shared: [], distinct: [ref('yields')], rateGap: null },
    { shared: [ref('yields')], distinct: [ref('holds')], rateGap: expect.closeTo(0.3), ratedPatterns: 2 },
  ])
})

test('beliefs are not compared with those of a sibling that has had no pass', () => {
  const [old, young] = [
    { ...RECORD, tallies: [] },
    { lives: [], countedDays: [day(5)], tallies: [] },
  ]
  expect(distanceOver(old, young, [period(4, 4), period(5, 5)])).toMatchObject([
    { distinct: [] },
    { distinct: [ref('yields')] },
  ])
})
