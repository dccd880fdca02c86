import { HOME_TOPICS } from './home-topics'
import { KITCHEN_TOPICS } from './kitchen-topics'
import { LEARNING_TOPICS } from './learning-topics'
import { MONEY_TOPICS } from './money-topics'
import { OUTDOOR_TOPICS } from './outdoor-topics'
import type { Topic } from './topic'
import { TRAVEL_TOPICS } from './travel-topics'
import { WORK_TOPICS } from './work-topics'

export const TOPICS: readonly Topic[] = [
  ...HOME_TOPICS,
  ...KITCHEN_TOPICS,
  ...LEARNING_TOPICS,
  ...MONEY_TOPICS,
  ...OUTDOOR_TOPICS,
  ...TRAVEL_TOPICS,
  ...WORK_TOPICS,
]
