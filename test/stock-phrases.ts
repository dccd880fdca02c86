// Made-up conversations in which an agent has a way of speaking, and never the same subject twice running.
import { conversation, exchange } from './talk'

const THINGS = 'kettle ladder window bicycle radiator curtain lantern hammock teapot doormat compass'.split(' ')
const FAULTS = 'rattles leaks sticks squeaks wobbles hums flickers'.split(' ')

/** The `number`th piece of advice. No two open alike often enough to be a stock phrase. */
export function advice(number: number) {
  const [thing, fault] = [THINGS[number % THINGS.length], FAULTS[number % FAULTS.length]]
  return {
    question: `My ${thing} ${fault} all the time. What would you do about it?`,
    answer: `A ${thing} that ${fault} needs about ${number + 5} minutes of work.`,
  }
}

/** Four conversations on a day, from just after midnight. `say` gives the words before each answer. */
export function talkOn(day: string, say: (index: number) => string, agent = 'ada') {
  const dayNumber = Number(day.slice(-2))
  return ['00:30', '09:00', '13:00', '17:00'].map((time, index) => {
    const { question, answer } = advice(dayNumber * 4 + index)
    const messages = exchange(`${say(index)} ${answer}`.trim(), `${day}T${time}:00Z`, question)
    return conversation(messages, `${day}-${index}`, agent)
  })
}
