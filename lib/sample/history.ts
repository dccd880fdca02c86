import { addDays, dayOf } from '@/lib/common/days'
import { CHARACTERS } from './characters'
import type { SampleConversation, SampleMessage } from './conversation'
import { seededDice } from './dice'
import { sharedConversation } from './scenes/shared'
import { HOLIDAY, modelOn, STORY_DAYS } from './schedule'
import { isWeekend, spreadOverDay } from './timing'
import { workingDay } from './working-day'

export type { SampleConversation, SampleMessage }

export interface HistoryOptions {
  /** The coding agent's name, then the general assistant's. */
  names: [string, string]
  now: Date
  timeZone: string
  seed?: number
}

/** Days of the story on which a person brings the general assistant into the coding agent's conversation. */
const SHARED_DAYS = [12, 41, 69, 110, 137, 160, 178]

/** Made-up conversations of two sibling agents, day by day up to `now`. The same options give the same history. */
export function* sampleHistory({ names, now, timeZone, seed = 1 }: HistoryOptions): Iterable<SampleConversation> {
  const dice = seededDice(seed)
  const today = dayOf(now, timeZone)
  const hasHappened = (message: SampleMessage): boolean => (message.created_at ?? '') <= now.toISOString()

  for (let storyDay = 1; storyDay <= STORY_DAYS; storyDay++) {
    if (HOLIDAY.from <= storyDay && storyDay <= HOLIDAY.to) continue
    const day = addDays(today, storyDay - STORY_DAYS)

    for (const index of [0, 1] as const) {
      const character = CHARACTERS[index]
      const conversations = workingDay(dice, character, storyDay, isWeekend(day)).map((exchanges) => exchanges.flat())
      if (index === 0 && SHARED_DAYS.includes(storyDay)) {
        const guest = { name: names[1], model: modelOn(CHARACTERS[1].schedule, storyDay) }
        conversations.push(sharedConversation(dice, names[0], guest).flat())
      }

      const model = modelOn(character.schedule, storyDay)
      for (const [position, messages] of spreadOverDay(dice, conversations, day, timeZone).entries()) {
        if (!messages.every(hasHappened)) continue
        yield { id: `sample-${day}-${index}-${position}`, agent: names[index], model, messages }
      }
    }
  }
}
