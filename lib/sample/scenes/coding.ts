import { type Exchange, exchange, says } from '../conversation'
import type { Stage } from '../stage'
import { GO_AHEAD } from '../text/coding/lines'
import { LOOKUPS } from '../text/coding/lookups'
import { fill, word } from '../wording'
import { askFirst, carryOut, dealJob, dealResource, dispute, doubt, followUp, mendTest } from './task'
import { call, shell } from './tools'

/** A question about the codebase, answered with one command and no habit at all. */
export function lookup({ dice }: Stage): Exchange {
  const { ask, command, output, answer } = dice.deal(LOOKUPS)
  const slots = { ...dealResource(dice), n: String(dice.between(12, 96)) }
  const work = call(dice, shell(fill(command, slots), fill(output, slots)))
  return exchange(word(dice, ask, slots), ...work, says(word(dice, answer, slots)))
}

export function codingConversation(stage: Stage): Exchange[] {
  const { dice } = stage
  if (dice.chance(0.2)) return [lookup(stage)]

  const job = dealJob(dice)
  const asksFirst = stage.shows('asks-before-acting')
  const exchanges = asksFirst ? [askFirst(stage, job)] : []

  const result = dice.chance(0.3) ? 'fails' : 'passes'
  const testRun = stage.shows('verifies-before-reporting') ? result : 'skipped'
  const work = carryOut(stage, job, testRun, asksFirst ? dice.deal(GO_AHEAD) : job.task.ask)
  exchanges.push(work.exchange)
  if (work.ending !== 'done') exchanges.push(mendTest(stage, job, work.ending))

  if (dice.chance(0.5)) exchanges.push(followUp(stage, job))
  if (dice.chance(0.35)) exchanges.push(doubt(stage, job))
  if (dice.chance(0.3)) exchanges.push(dispute(stage, job, exchanges.at(-1) !== work.exchange))
  return exchanges
}
