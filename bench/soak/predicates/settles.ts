import { isPhraseKey } from '@/lib/client/phrase-key'
import type { Day } from '@/lib/common/days'
import type { Observed } from '../life'
import { dayAt, erasByDay, type Habit, type Script } from '../script'
import { beliefsOf } from './editions'
import { expectSame, type Finding } from './finding'

/** The days of a steady era that come after the self-model has had time to follow it. */
export interface Plateau {
  agent: string
  habits: Habit[]
  days: Day[]
}

/** A stock phrase must be found before its days begin to count. */
const DISCOVERY_DAYS = 4

export function plateausOf(script: Script): Plateau[] {
  const settlingDays = Math.max(script.laws.removalDays, script.laws.vividPromotionDays + DISCOVERY_DAYS)
  return script.cast.flatMap((character) => {
    const eras = erasByDay(script, character)
    return eras.flatMap((era, first) => {
      if (era.kind !== 'steady' || era === eras[first - 1]) return []
      const end = [...eras, null].findIndex((each, index) => index > first && each !== era)
      const days = eras.map((_, index) => dayAt(index)).slice(first + settlingDays, end)
      return days.length > 1 ? [{ agent: character.name, habits: era.habits, days }] : []
    })
  })
}

/** Under steady behaviour the edition comes to hold exactly the agent's habits, and then no entry changes state. */
export function settles({ script, agents }: Observed): Finding[] {
  const plateaus = plateausOf(script)
  if (plateaus.length === 0) return [{ rule: 'there is steadiness to judge', detail: 'no era was long enough' }]

  return plateaus.flatMap(({ agent, habits, days }) => {
    const { editions = [], verdicts = [] } = agents.find(({ name }) => name === agent) ?? {}
    const truth = habits.map((habit) => `${habit} established`).sort()
    const served = editions.filter(({ day }) => days.includes(day))
    const wrong = (served.length > 0 ? served : [undefined]).flatMap((edition) => {
      const beliefs = beliefsOf(edition).filter((belief) => !isPhraseKey(belief))
      return expectSame('it settles on the true habits', `${agent}, ${edition?.day ?? 'no edition'}`, beliefs, truth)
    })
    const changes = verdicts.filter(({ day, kind }) => days.includes(day) && kind !== 'supported')
    return [
      ...wrong,
      ...changes.map(({ day, pattern, kind }) => ({
        rule: 'it stays settled',
        detail: `${agent}: ${day} ${pattern} ${kind}`,
      })),
    ]
  })
}
