import { createHmac } from 'node:crypto'
import { WITHHELD_SHARE } from './hold-out'

export interface Arm {
  /** Stands for the conversation, so that its sender's id is not kept once it is deleted. */
  conversation: string
  withheld: boolean
}

/** A fair coin that always falls the same way for one test and conversation, and cannot be foreseen without the key. */
export function armOf(testKey: string, conversation: string): Arm {
  const digest = createHmac('sha256', testKey).update(conversation).digest()
  return {
    conversation: digest.subarray(1, 17).toString('base64url'),
    withheld: digest.readUInt8(0) < 256 * WITHHELD_SHARE,
  }
}
