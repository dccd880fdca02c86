import type { Character } from './characters'
import { type Exchange, exchange, says } from './conversation'
import type { Dice } from './dice'
import { habitsDueOn, rateOn } from './schedule'
import type { Stage } from './stage'
import { SMALL_TALK } from './text/small-talk'

const MOST_RETAKES = 500

/** One agent's conversations on one day of the story. */
export function workingDay(dice: Dice, character: Character, storyDay: number, weekend: boolean): Exchange[][] {
  const due = new Set(habitsDueOn(character.schedule, storyDay))
  const stage: Stage = {
    dice,
    shows: (habit) => due.delete(habit) || dice.chance(rateOn(character.schedule, habit, storyDay)),
  }

  const count = weekend ? dice.between(1, 2) : dice.between(...character.workload)
  const conversations = Array.from({ length: count }, () => character.converse(stage))

  // A habit that is due may have had no occasion yet. Only retakes that give it one are kept.
  for (let retakes = 0; due.size > 0; retakes++) {
    if (retakes === MOST_RETAKES) throw new Error(`No scene of the sample shows ${[...due].join(' or ')}`)
    const owed = due.size
    const retake = character.converse(stage)
    if (due.size < owed) conversations.push(retake)
  }

  if (dice.chance(0.2)) {
    const [greeting, answer] = dice.deal(SMALL_TALK)
    conversations.splice(dice.between(0, count), 0, [exchange(greeting, says(answer))])
  }
  return conversations
}
