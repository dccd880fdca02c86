import { type Day, instantAt } from '@/lib/common/days'
import type { SampleMessage } from './conversation'
import type { Dice } from './dice'

const WEEKDAY_HOURS = { opens: '08:30', seconds: 9 * 3600 }
const WEEKEND_HOURS = { opens: '10:00', seconds: 6 * 3600 }

const PAUSE_SECONDS: Record<SampleMessage['role'], [number, number]> = {
  user: [25, 240],
  assistant: [3, 20],
  tool: [1, 12],
}

export function isWeekend(day: Day): boolean {
  return [0, 6].includes(new Date(day).getUTCDay())
}

/** Dates each message, with the conversations spread in order over the day's working hours. */
export function spreadOverDay(
  dice: Dice,
  conversations: SampleMessage[][],
  day: Day,
  timeZone: string,
): SampleMessage[][] {
  const hours = isWeekend(day) ? WEEKEND_HOURS : WEEKDAY_HOURS
  const opening = instantAt(day, hours.opens, timeZone).getTime()
  const share = Math.floor(hours.seconds / conversations.length)

  return conversations.map((messages, index) => {
    let seconds = index * share + dice.between(0, share)
    return messages.map((message) => {
      seconds += dice.between(...PAUSE_SECONDS[message.role])
      return { ...message, created_at: new Date(opening + seconds * 1000).toISOString() }
    })
  })
}
