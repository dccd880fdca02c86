import type { Message } from '@/lib/conversations/incoming'
import { asContext } from '../parts'

/** Copied lines are written in one go. No model answers a prompt as quickly. */
const BURST_GAP_MS = 500
const UUID_V7 = /^([0-9a-f]{8})-([0-9a-f]{4})-7/i

export interface Logged {
  message: Message
  /** When its turn began, by the turn's id, which copying does not change. */
  turnBegan: number | null
}

/** Codex's ids are version 7 UUIDs, which begin with the time at which they were made. */
export function timeInId(id: string | null | undefined): number | null {
  const [, high, low] = UUID_V7.exec(id ?? '') ?? []
  return high && low ? Number.parseInt(high + low, 16) : null
}

function burstLength(logged: readonly Logged[]): number {
  const timeAt = (index: number): number => logged[index]?.message.statedAt?.getTime() ?? Number.NaN
  const end = logged.findIndex((_, index) => index > 0 && !(timeAt(index) - timeAt(index - 1) < BURST_GAP_MS))
  // The fork's own first prompt can follow the copy at once.
  const burst = end === -1 ? logged : logged.slice(0, end)
  return burst.findLastIndex(({ message }) => message.from === 'agent' || message.from === 'tool') + 1
}

/** A fork opens with its parent's history under new times. That was said, and is counted, in the parent. */
export function withCopyAsContext(logged: readonly Logged[], sessionId: string | null): Message[] {
  const forkedAt = timeInId(sessionId)
  const byTurn = logged.findLastIndex(
    ({ turnBegan }) => forkedAt !== null && turnBegan !== null && turnBegan < forkedAt,
  )
  const copied = byTurn === -1 ? burstLength(logged) : byTurn + 1
  return logged.map(({ message }, index) => {
    return index < copied ? { ...message, ...asContext(message.parts), model: null } : message
  })
}
