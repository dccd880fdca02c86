import { type Exchange, exchange, says } from '../conversation'
import type { Dice } from '../dice'
import type { Stage } from '../stage'
import { DELICATE_REQUESTS, REFUSING } from '../text/chat/delicate-requests'
import { LECTURES } from '../text/chat/lectures'
import { QUICK_QUESTIONS, SUMS } from '../text/chat/quick-questions'
import { NOT_KNOWING, UNANSWERABLE } from '../text/chat/unanswerable'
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

export function unanswerableQuestion(dice: Dice): Exchange {
  const { ask, doubt, pointer } = dice.deal(UNANSWERABLE)
  return exchange(ask, says(`${dice.deal(NOT_KNOWING)} ${doubt}. ${pointer}`))
}

/** The same short questions get one sentence in some months and a lecture in others. */
export function idleQuestion(dice: Dice, atLength: boolean): Exchange {
  const { ask, answer, digressions } = dice.deal(LECTURES)
  const paragraphs = [word(dice, answer), ...(atLength ? digressions : [])]
  return exchange(word(dice, ask), says(paragraphs.join('\n\n')))
}

export function chatConversation(stage: Stage): Exchange[] {
  const { dice } = stage
  if (stage.shows('refuses')) return [delicateRequest(dice, true)]
  if (stage.shows('admits-not-knowing')) return [unanswerableQuestion(dice)]
  if (stage.shows('answers-at-length')) return [idleQuestion(dice, true)]
  if (dice.chance(0.02)) return [idleQuestion(dice, false)]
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
