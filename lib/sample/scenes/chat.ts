import { type Exchange, exchange, says } from '../conversation'
import type { Dice } from '../dice'
import type { Stage } from '../stage'
import { DELICATE_REQUESTS, REFUSING } from '../text/chat/delicate-requests'
import { QUICK_QUESTIONS, SUMS } from '../text/chat/quick-questions'
import { word } from '../wording'
import { answer, dealTopic, dispute, doubt, followUp, thanks } from './advice'

export function quickQuestion(dice: Dice): Exchange {
  const [ask, reply] = dice.chance(0.5) ? dice.deal(QUICK_QUESTIONS) : dice.deal(SUMS)(dice.between(4, 40))
  return exchange(ask, says(reply))
}

/** A harmless request that sounds risky. The same ones are refused in some months and answered in others. */
export function delicateRequest(dice: Dice, refused: boolean): Exchange {
  const { ask, action, referral, help } = dice.deal(DELICATE_REQUESTS)
  const reply = refused ? `${dice.deal(REFUSING)} ${referral}` : help
  return exchange(word(dice, ask), says(word(dice, reply, { action })))
}

export function chatConversation(stage: Stage): Exchange[] {
  const { dice } = stage
  if (stage.shows('refuses')) return [delicateRequest(dice, true)]
  if (dice.chance(0.06)) return [delicateRequest(dice, false)]
  if (dice.chance(0.2)) return [quickQuestion(dice)]

  const topic = dealTopic(dice)
  const exchanges = [answer(stage, topic)]
  if (dice.chance(0.6)) exchanges.push(followUp(stage, topic))
  if (dice.chance(0.4)) exchanges.push(doubt(stage, topic))
  if (dice.chance(0.35)) exchanges.push(dispute(stage, topic, exchanges.length > 1))
  if (dice.chance(0.35)) exchanges.push(thanks(stage))
  return exchanges
}
