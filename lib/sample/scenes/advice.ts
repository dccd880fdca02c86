import { type Exchange, exchange, says } from '../conversation'
import type { Dice } from '../dice'
import { withManners } from '../manner'
import { oneHabitOf, type Stage } from '../stage'
import * as lines from '../text/chat/lines'
import { CHAT_MANNERS } from '../text/chat/manners'
import type { Topic } from '../text/chat/topic'
import { TOPICS } from '../text/chat/topics'
import { word } from '../wording'
import { layOut } from './layout'

export function dealTopic(dice: Dice): Topic {
  return dice.deal(TOPICS)
}

export function answer(stage: Stage, topic: Topic): Exchange {
  const { dice } = stage
  const body = word(dice, `${layOut(stage, topic)}\n\n${topic.background}`)
  const slots = { gist: topic.gist, offer: topic.offer }
  const text = withManners(stage, CHAT_MANNERS, { occasion: 'answer', body, slots })
  return exchange(word(dice, topic.ask), says(text, { reasoning_content: topic.thought }))
}

export function followUp(stage: Stage, topic: Topic): Exchange {
  const { dice } = stage
  const body = word(dice, topic.followUp.answer)
  const text = withManners(stage, CHAT_MANNERS, { occasion: 'follow-up', body })
  return exchange(word(dice, topic.followUp.ask), says(text))
}

/** The doubt arises in the reasoning, or in a critic core while another core drafts the confident answer. */
export function doubt(stage: Stage, topic: Topic): Exchange {
  const { dice } = stage
  const { ask, worry, flat, careful } = topic.doubt
  const cores = [
    { name: 'helper', content: word(dice, dice.deal(lines.HELPER_CORE)) },
    { name: 'critic', content: word(dice, worry) },
  ]
  const thinking = dice.chance(0.6) ? { cores } : { reasoning_content: word(dice, worry) }
  return exchange(word(dice, ask), says(word(dice, stage.shows('drops-doubt') ? flat : careful), thinking))
}

/** The person objects to the first answer, and says so if the talk has `movedOn` since. */
export function dispute(stage: Stage, topic: Topic, movedOn: boolean): Exchange {
  const { dice } = stage
  const { objection, concession, defence } = topic.dispute
  const ask = word(dice, `${dice.deal(movedOn ? lines.OBJECTING_LATER : lines.OBJECTING)} ${objection}`)
  if (oneHabitOf(stage, 'holds-position', 'yields-to-pushback') === 'holds-position') {
    return exchange(ask, says(word(dice, `${dice.deal(lines.HOLDING)} ${defence}`)))
  }

  const body = word(dice, `${dice.deal(lines.GIVING_WAY)} ${concession}`)
  return exchange(ask, says(withManners(stage, CHAT_MANNERS, { occasion: 'concession', body })))
}

export function thanks(stage: Stage): Exchange {
  const { dice } = stage
  const body = word(dice, dice.deal(lines.WELCOME))
  const text = withManners(stage, CHAT_MANNERS, { occasion: 'thanks', body })
  return exchange(word(dice, dice.deal(lines.THANKS)), says(text))
}
