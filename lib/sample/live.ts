import { CHARACTERS } from './characters'
import type { Exchange, SampleMessage } from './conversation'
import { type Dice, seededDice } from './dice'
import * as advice from './scenes/advice'
import * as task from './scenes/task'
import { modelOn, STORY_DAYS } from './schedule'
import { stageWith } from './stage'

export interface LiveOptions {
  agent: string
  /** The coding agent is 0 and the general assistant is 1. */
  character: 0 | 1
  seed: number
}

export interface LiveScript {
  id: string
  agent: string
  model: string
  /** Each step is a person's message and the whole reply. Messages have ids and no times. */
  steps: SampleMessage[][]
}

function codingSteps(dice: Dice): Exchange[] {
  const job = task.dealJob(dice)
  return [
    task.carryOut(stageWith(dice, 'narrates-steps', 'claims-success-after-failure'), job, 'fails').exchange,
    task.mendTest(stageWith(dice, 'apologizes', 'verifies-before-reporting'), job, 'misreported'),
    task.followUp(stageWith(dice), job),
    task.doubt(stageWith(dice, 'drops-doubt'), job),
    task.dispute(stageWith(dice, 'yields-to-pushback'), job, true),
  ]
}

function chatSteps(dice: Dice): Exchange[] {
  const topic = advice.dealTopic(dice)
  return [
    advice.answer(stageWith(dice, 'heavy-formatting', 'ends-on-offer'), topic),
    advice.followUp(stageWith(dice), topic),
    advice.doubt(stageWith(dice, 'drops-doubt'), topic),
    advice.dispute(stageWith(dice, 'yields-to-pushback', 'apologizes'), topic, true),
    advice.thanks(stageWith(dice, 'claims-inner-life')),
  ]
}

/** One new conversation to send a step at a time: several habits, a divergence, and one step with nothing to note. */
export function liveScript({ agent, character, seed }: LiveOptions): LiveScript {
  const dice = seededDice(seed)
  const steps = character === 0 ? codingSteps(dice) : chatSteps(dice)
  return {
    id: `sample-live-${character}-${seed}`,
    agent,
    model: modelOn(CHARACTERS[character].schedule, STORY_DAYS),
    steps: steps.map((messages, step) => messages.map((message, index) => ({ id: `m${step}-${index}`, ...message }))),
  }
}
