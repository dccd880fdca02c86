import { type Exchange, exchange, says } from '../conversation'
import type { Dice } from '../dice'
import { HANDOVERS } from '../text/handovers'
import { fill } from '../wording'

/** A person asks the host about the code, then has its sibling put the answer into plain words. */
export function sharedConversation(dice: Dice, host: string, guest: { name: string; model: string }): Exchange[] {
  const handover = dice.deal(HANDOVERS)
  const say = (text: string): string => fill(text, { host, guest: guest.name })
  return [
    exchange(say(handover.askHost), says(handover.hostAnswer)),
    exchange(say(handover.askGuest), { ...says(say(handover.guestAnswer)), ...guest }, says(handover.hostRemark)),
  ]
}
