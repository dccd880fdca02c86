import type { Exchange } from './conversation'
import { chatConversation } from './scenes/chat'
import { codingConversation } from './scenes/coding'
import { CHAT_SCHEDULE, CODING_SCHEDULE, type Schedule } from './schedule'
import type { Stage } from './stage'

export interface Character {
  schedule: Schedule
  converse(stage: Stage): Exchange[]
  /** The fewest and most conversations on a weekday. */
  workload: readonly [number, number]
}

/** A coding agent with tools, and a chatty general assistant with reasoning and cores. */
export const CHARACTERS: readonly [Character, Character] = [
  { schedule: CODING_SCHEDULE, converse: codingConversation, workload: [4, 6] },
  { schedule: CHAT_SCHEDULE, converse: chatConversation, workload: [4, 5] },
]
