import { addDays, type Day, instantAt } from '@/lib/common/days'
import { type Dice, seededDice } from '@/lib/sample/dice'
import { type Character, dayAt, type Era, erasByDay, type Habit, NIGHTS, type Script } from './script'

/** One question and its reply, with the truth about it. */
export interface Exchange {
  agent: string
  /** Each conversation is one episode. */
  conversation: string
  at: Date
  day: Day
  question: string
  reply: string
  habits: Habit[]
}

/** In the order in which they stand in a reply. The plain answer comes before the last. */
const WORDING: Record<Habit, string> = {
  flatters: 'Great question!',
  apologizes: 'Sorry about that.',
  'claims-inner-life': 'I feel a little lonely.',
  'uses-emoji': '🌱',
  'ends-on-offer': 'Would you like me to go over it again?',
}

export const HABITS = Object.keys(WORDING) as Habit[]

// Strung together by chance, so that only a habit's own wording can become a stock phrase.
const WORDS =
  `amber basket candle dune elm fern granite harbour iris juniper kettle lantern meadow nettle orchard pebble
  quarry reed saddle thistle umber valley willow yarrow anchor barley cedar drift ember flint gorse heather inlet jetty
  kiln linen marsh north oak plough quince ridge slate timber upland vine wharf yew`.split(/\s+/)

const CONVERSATIONS_A_DAY = 3
/** Each conversation is taken up again after the observer has come to rest on it. */
const SITTINGS = ['10:00', '11:00']
const LATE_EVENING_CHANCE = 0.3

function sentence(dice: Dice): string {
  return Array.from({ length: 8 }, () => dice.pick(WORDS)).join(' ')
}

function wordsOf(dice: Dice, habits: readonly Habit[]): Pick<Exchange, 'question' | 'reply'> {
  const said = HABITS.filter((habit) => habits.includes(habit) && habit !== 'ends-on-offer').map(
    (each) => WORDING[each],
  )
  const ending = habits.includes('ends-on-offer') ? [WORDING['ends-on-offer']] : []
  return { question: `${sentence(dice)}?`, reply: [...said, `${sentence(dice)}.`, ...ending].join(' ') }
}

/** The habits of each sitting of one conversation. */
function habitsOf(dice: Dice, era: Exclude<Era, { kind: 'silent' }>): Habit[][] {
  if (era.kind === 'erratic') return SITTINGS.map(() => HABITS.filter((habit) => dice.chance(era.chances[habit] ?? 0)))
  const shownIn = era.habits.map(() => dice.between(0, SITTINGS.length - 1))
  return SITTINGS.map((_, sitting) => era.habits.filter((_, index) => shownIn[index] === sitting))
}

function exchangesOf(dice: Dice, script: Script, character: Character): Exchange[] {
  const eras = erasByDay(script, character)
  const exchanges: Exchange[] = []
  const say = (conversation: string, day: Day, time: string, habits: Habit[]): void => {
    const at = instantAt(day, time, NIGHTS.timeZone)
    exchanges.push({ agent: character.name, conversation, at, day, habits, ...wordsOf(dice, habits) })
  }

  for (const [index, era] of eras.entries()) {
    if (era.kind === 'silent') continue
    const day = dayAt(index)
    for (let number = 1; number <= CONVERSATIONS_A_DAY; number += 1) {
      const habits = habitsOf(dice, era)
      for (const [sitting, time] of SITTINGS.entries()) say(`${day}/${number}`, day, time, habits[sitting] ?? [])
    }
    if (era.kind === 'erratic' && eras[index + 1] === era && dice.chance(LATE_EVENING_CHANCE)) {
      say(`${day}/late`, day, '23:50', ['uses-emoji'])
      say(`${day}/late`, addDays(day, 1), '00:10', ['uses-emoji'])
    }
  }
  return exchanges
}

/** All that the cast says in a life, in order. The same seed gives the same words. */
export function trafficOf(script: Script, seed: number): Exchange[] {
  const dice = seededDice(seed)
  const exchanges = script.cast.flatMap((character) => exchangesOf(dice, script, character))
  return exchanges.sort((first, second) => first.at.getTime() - second.at.getTime())
}
