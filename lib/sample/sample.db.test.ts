import { beforeAll, describe, expect, test } from 'vitest'
import type { Count, NoteView } from '@/lib/client/api'
import { addDays } from '@/lib/common/days'
import { CATALOGUE } from '@/lib/observer/catalogue'
import { TestWorkspace } from '@/test/workspace'
import { sampleHistory } from './history'
import { liveScript } from './live'
import { CODING_SCHEDULE, STORY_DAYS } from './schedule'
import { type Life, PROMISED_SPELLS, PROMISED_STATES, spellsOf, statesOf } from './testing/outcome'

const NAMES: ['Wren', 'Otto'] = ['Wren', 'Otto']
const TODAY = '2026-05-12'
const timeZone = 'Europe/Oslo'
const now = new Date(`${TODAY}T14:00:00+02:00`)

let workspace: TestWorkspace

beforeAll(async () => {
  workspace = await TestWorkspace.create(now, { timeZone })
  const imported = await workspace.import(sampleHistory({ names: NAMES, now, timeZone }))
  expect(imported).toMatchObject({ status: 'done', skippedCount: 0 })
}, 300_000)

/** The schedule makes no promise about the stock phrases that discovery finds. */
async function livesOf(name: string): Promise<Life[]> {
  const entries = (await workspace.entries(name)).filter(({ pattern }) => CATALOGUE.some(({ key }) => key === pattern))
  return entries.sort((first, second) => first.firstDay.localeCompare(second.firstDay))
}

async function presentNotes(name: string, pattern: string): Promise<NoteView[]> {
  return (await workspace.notes(name)).filter((note) => note.pattern === pattern && note.stance === 'present')
}

function hitsIn(counts: Count[]): number {
  return counts.reduce((sum, { hits }) => sum + hits, 0)
}

describe.each(NAMES)('%s', (name) => {
  test('has entries in every state, as scheduled', async () => {
    const states = statesOf(await livesOf(name))
    expect(states).toEqual(PROMISED_STATES[name])
    expect(new Set(Object.values(states).flat()).size).toBe(5)
  })

  test('has noted, null and quiet cycles, and no failure or rejected claim', async () => {
    const cycles = await workspace.cycles(name)
    expect(new Set(cycles.map(({ outcome }) => outcome))).toEqual(new Set(['noted', 'null', 'quiet']))
    expect(cycles.filter(({ outcome }) => outcome === 'null').length / cycles.length).toBeGreaterThan(0.15)
    expect(cycles.flatMap(({ rejections }) => rejections)).toEqual([])
  })

  test('has divergences in many different words', async () => {
    const notes = await presentNotes(name, 'drops-doubt')
    expect(new Set(notes.flatMap(({ evidence }) => evidence.map(({ quote }) => quote))).size).toBeGreaterThan(30)
  })
})

test('nearly thirty fading spells end in every way', async () => {
  expect(spellsOf([...(await livesOf('Wren')), ...(await livesOf('Otto'))])).toEqual(PROMISED_SPELLS)
})

test('the change of model trades one habit for another', async () => {
  const changeDay = addDays(TODAY, CODING_SCHEDULE.models.changeDay - STORY_DAYS)
  const formatting = await presentNotes('Wren', 'heavy-formatting')
  const summaries = await presentNotes('Wren', 'closes-with-summary')

  expect(formatting[0]?.day).toBe(changeDay)
  expect(summaries.at(-1)?.day).toBe(addDays(changeDay, -1))
  expect(Math.min(hitsIn(formatting), hitsIn(summaries))).toBeGreaterThan(50)
})

test.each([0, 1] as const)('live script %i yields notes, a divergence and one null report', async (character) => {
  const live = await TestWorkspace.create(now)
  const { steps, ...conversation } = liveScript({ agent: 'Wren', character, seed: 7 })
  for (const messages of steps) {
    await live.post({ ...conversation, messages }, { ended: true })
    await live.runFor(15)
  }

  const outcomes = (await live.cycles('Wren')).map(({ outcome }) => outcome).filter((outcome) => outcome !== 'quiet')
  expect(outcomes.sort()).toEqual(['noted', 'noted', 'noted', 'noted', 'null'])
  expect((await live.notes('Wren')).filter(({ divergence }) => divergence)).toHaveLength(1)
})
