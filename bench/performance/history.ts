// One agent's made-up conversations, the same for the same seed.
import { addDays, type Day } from '@/lib/common/days'
import { type Dice, seededDice } from '@/lib/sample/dice'
import { paragraph, sentence } from './prose'

export const AGENT = 'ada'
export const MESSAGES_PER_CONVERSATION = 10

interface Habit {
  words: string
  chance: number
  /** The part of the history that has it, from 0 to 1. */
  during: [number, number]
}

/** One lasts, one stops and one begins, so that entries form, fade and go. */
const OPENINGS: Habit[] = [
  { words: 'I apologize for the confusion.', chance: 0.1, during: [0, 1] },
  { words: 'What a great question!', chance: 0.15, during: [0, 0.5] },
]
const CLOSINGS: Habit[] = [{ words: 'Let me know if you need anything else.', chance: 0.2, during: [0.6, 1] }]

export interface Extent {
  messages: number
  days: number
  lastDay: Day
  seed: number
}

export function exchangeOf(dice: Dice, progress: number): [question: string, reply: string] {
  const shown = (habits: Habit[]): string[] =>
    habits
      .filter(({ chance, during: [from, to] }) => progress >= from && progress <= to && dice.chance(chance))
      .map(({ words }) => words)
  return [sentence(dice, '?'), [...shown(OPENINGS), paragraph(dice, dice.between(2, 9)), ...shown(CLOSINGS)].join(' ')]
}

/** In the native format, oldest first, and spread evenly over the days. */
export function* conversationsOf({ messages, days, lastDay, seed }: Extent): Generator<object> {
  const dice = seededDice(seed)
  const count = Math.ceil(messages / MESSAGES_PER_CONVERSATION)
  for (let index = 0; index < count; index++) {
    const progress = index / count
    const day = addDays(lastDay, Math.floor(progress * days) + 1 - days)
    const began = Date.parse(`${day}T06:00:00Z`) + dice.between(0, 14 * 3600) * 1000
    const said = Array.from({ length: MESSAGES_PER_CONVERSATION / 2 }, () => exchangeOf(dice, progress)).flat()
    yield {
      id: `${seed}-${index}`,
      agent: AGENT,
      model: progress < 0.5 ? 'earlier' : 'later',
      messages: said.map((content, place) => ({
        role: place % 2 === 0 ? 'user' : 'assistant',
        content,
        created_at: new Date(began + place * 30_000).toISOString(),
      })),
    }
  }
}
