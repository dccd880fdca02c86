import type { Receipt } from '@/lib/db/generated/client'
import { type MessageKey, readKey } from './identity'

/** A message that a conversation received, and the positions of the parts that it gave. */
export interface ReceivedMessage {
  receipt: Receipt
  key: MessageKey
  position: number
  firstPart: number
  partCount: number
}

export function messagesOf(receipt: Receipt): ReceivedMessage[] {
  let nextPart = receipt.firstPart
  return receipt.messageKeys.map((stored, index) => {
    const firstPart = nextPart
    const partCount = receipt.partCounts[index] ?? 0
    nextPart += partCount
    return { receipt, key: readKey(stored), position: receipt.position + index, firstPart, partCount }
  })
}

export function partPositionsOf({ firstPart, partCount }: ReceivedMessage): number[] {
  return Array.from({ length: partCount }, (_, index) => firstPart + index)
}
