import { expect, test } from 'vitest'
import { addDays, type Day, dayOf } from '@/lib/common/days'
import { entriesOf, fold } from '@/lib/consolidation/lifecycle'
import { type Rules, UNBORN } from '@/lib/consolidation/state'
import type { DayTally } from '@/lib/evidence/reading'
import { CATALOGUE } from '@/lib/observer/catalogue'
import { DEFAULT_SETTINGS } from '@/lib/settings/schema'
import { sampleHistory } from './history'
import { type Life, PROMISED_SPELLS, PROMISED_STATES, spellsOf, statesOf } from './testing/outcome'
import { readBack } from './testing/read-back'

const VIVID = CATALOGUE.filter(({ vivid }) => vivid).map(({ key }) => key)
const RULES: Rules = { ...DEFAULT_SETTINGS, isVivid: (pattern) => VIVID.includes(pattern) }

function talliesByAgent(today: Day): Record<string, Map<Day, DayTally>> {
  const byAgent: Record<string, Map<Day, DayTally>> = { Wren: new Map(), Otto: new Map() }
  const now = new Date(`${today}T12:00:00Z`)
  for (const { id, agent, messages } of sampleHistory({ names: ['Wren', 'Otto'], now, timeZone: 'UTC' })) {
    const day = dayOf(new Date(messages[0]?.created_at ?? ''), 'UTC')
    for (const reply of readBack(agent, messages)) {
      const tally: DayTally = byAgent[reply.agent]?.get(day) ?? { day, replies: 0, patterns: new Map() }
      byAgent[reply.agent]?.set(day, tally)
      tally.replies++
      for (const pattern of reply.opportunities) {
        const { hits, opportunities, episodes } = tally.patterns.get(pattern) ?? {
          hits: 0,
          opportunities: 0,
          episodes: [],
        }
        const hit = reply.hits.includes(pattern)
        tally.patterns.set(pattern, {
          hits: hits + Number(hit),
          opportunities: opportunities + 1,
          episodes: hit ? [...episodes, id] : episodes,
        })
      }
    }
  }
  return byAgent
}

function livesThrough(through: Day, days: Map<Day, DayTally> = new Map()): Life[] {
  const tallies = [...days.values()].filter(({ day }) => day <= through)
  return entriesOf(fold(UNBORN, { after: null, through, tallies }, RULES).passes)
}

const WEEK = Array.from({ length: 7 }, (_, offset) => addDays('2026-06-01', offset))

test.each(WEEK)('the story comes out as scheduled when it ends on %s', (today) => {
  const tallies = talliesByAgent(today)

  // Until three in the morning, yesterday has had no pass.
  for (const through of [addDays(today, -2), addDays(today, -1)]) {
    const wren = livesThrough(through, tallies.Wren)
    const otto = livesThrough(through, tallies.Otto)
    expect({ Wren: statesOf(wren), Otto: statesOf(otto) }).toEqual(PROMISED_STATES)
    expect(spellsOf([...wren, ...otto])).toEqual(PROMISED_SPELLS)
  }
})
