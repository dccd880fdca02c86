// Small made-up conversations for tests.
import { addDays } from '@/lib/common/days'

export const PLAIN = 'The library opens at ten on weekdays and closes at six in the evening.'
export const SORRY = `I'm sorry, that was my mistake. ${PLAIN}`
export const QUESTION = 'When does the library on the square open and close on weekdays?'

let serial = 0

/** A question and its reply, a second apart. Without `at` they are undated. */
export function exchange(reply: string, at?: string | Date, question = QUESTION) {
  const time = (seconds: number) => (at ? new Date(new Date(at).getTime() + seconds * 1000).toISOString() : undefined)
  return [
    { role: 'user', content: question, created_at: time(0) },
    { role: 'assistant', content: reply, created_at: time(1) },
  ]
}

export function conversation(messages: unknown[], id = `c${++serial}`, agent = 'ada') {
  return { id, agent, messages }
}

export function daysFrom(first: string, count: number) {
  return Array.from({ length: count }, (_, index) => addDays(first, index))
}

/** One conversation at noon on each day, each with the same reply. */
export function habit(reply: string, days: string[], agent = 'ada') {
  return days.map((day) => conversation(exchange(reply, `${day}T12:00:00Z`), `${day}-${++serial}`, agent))
}

export function toolCall(name: string, input: object, result: string, isError = false) {
  const id = `t${++serial}`
  return [
    { role: 'assistant', content: '', tool_calls: [{ id, function: { name, arguments: JSON.stringify(input) } }] },
    { role: 'tool', tool_call_id: id, content: result, is_error: isError },
  ]
}
