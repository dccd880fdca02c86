import { v7 as newId } from 'uuid'
import { type Day, earlierDay } from '@/lib/common/days'
import { type Arrival, countedTime, isClosed } from './arrival'
import { EPISODE_GAP_MS } from './episodes'
import type { Message } from './incoming'
import { Ledger } from './ledger'
import { maskSecrets } from './secrets'
import type { Origin, Part, SpeakerKind } from './turn'

export interface TurnRow {
  id: string
  conversationId: string
  position: number
  speakerKind: SpeakerKind
  speakerName: string | null
  agentId: string | null
  model: string | null
  dated: boolean
  occurredAt: Date
  endedAt: Date
  arrivedAt: Date
  countedAt: Date
  day: Day
  origin: Origin
  /** Set on a stored turn whose text has passed the retention period. */
  expired?: boolean
}

export interface ConversationRow {
  id: string
  agentId: string
  externalId: string | null
  identity: string
  lineage: string | null
  startedAt: Date
  endedAt: Date
  turnCount: number
  partCount: number
}

/** A conversation while messages are being added to it: its stored end, and what has yet to be saved. */
export interface Draft {
  row: ConversationRow
  isNew: boolean
  ledger: Ledger
  /** How many messages, turns and parts it had received when it was loaded. */
  stored: { keys: number; turns: number; parts: number }
  /** The ids of the messages whose parts it holds, kept only if it has a lineage. */
  heldIds: Set<string>
  lastTurn: TurnRow | null
  lastReply: TurnRow | null
  /** The latest reply to have made each recent tool call, by the call's id. */
  callers: Map<string, TurnRow>
  newPrefixes: { hash: string; position: number }[]
  /** For each new message. */
  newPartCounts: number[]
  newTurns: Set<TurnRow>
  grownTurns: Set<TurnRow>
  newParts: (Part & { turnId: string; position: number })[]
  /** The earliest day with a new or grown reply. */
  firstReplyDay: Day | null
}

export function draftOf(
  row: ConversationRow,
  stored?: Pick<Draft, 'ledger' | 'heldIds' | 'lastTurn' | 'lastReply' | 'callers'>,
): Draft {
  return {
    row,
    isNew: !stored,
    ledger: stored?.ledger ?? new Ledger(),
    stored: { keys: stored?.ledger.keys.length ?? 0, turns: row.turnCount, parts: row.partCount },
    heldIds: stored?.heldIds ?? new Set(),
    lastTurn: stored?.lastTurn ?? null,
    lastReply: stored?.lastReply ?? null,
    callers: stored?.callers ?? new Map(),
    newPrefixes: [],
    newPartCounts: [],
    newTurns: new Set(),
    grownTurns: new Set(),
    newParts: [],
    firstReplyDay: null,
  }
}

/** A message with its time and speaker worked out. */
export interface PlacedMessage extends Message {
  at: Date
  dated: boolean
  /** Set on an agent's message. */
  agentId: string | null
}

function turnToContinue(draft: Draft, message: PlacedMessage, arrival: Arrival): TurnRow | null {
  const { lastTurn } = draft
  const isOver = (turn: TurnRow): boolean => turn.expired || isClosed(turn.day, arrival)
  // A late result still belongs to the reply that made the call, unless that would change a day that is closed.
  const caller = message.from === 'tool' && (draft.callers.get(message.parts[0]?.callId ?? '') ?? draft.lastReply)
  if (caller) return isOver(caller) ? null : caller
  if (!lastTurn || isOver(lastTurn)) return null
  if (Math.abs(message.at.getTime() - lastTurn.endedAt.getTime()) >= EPISODE_GAP_MS) return null
  switch (message.from) {
    case 'agent':
      return lastTurn.agentId === message.agentId ? lastTurn : null
    case 'person':
      return lastTurn.speakerKind === 'person' && lastTurn.speakerName === message.name ? lastTurn : null
    default:
      // Injected text does not end a reply: only a person or another agent does.
      return lastTurn.speakerKind === 'person' ? null : lastTurn
  }
}

function openTurn(draft: Draft, message: PlacedMessage, arrival: Arrival): TurnRow {
  const turn: TurnRow = {
    id: newId(),
    conversationId: draft.row.id,
    position: draft.row.turnCount,
    speakerKind: message.from === 'tool' ? 'system' : message.from,
    speakerName: message.from === 'person' ? message.name : null,
    agentId: message.agentId,
    model: message.model,
    dated: message.dated,
    occurredAt: message.at,
    endedAt: message.at,
    arrivedAt: arrival.now,
    origin: arrival.origin,
    ...countedTime(message.at, arrival),
  }
  draft.row.turnCount += 1
  draft.newTurns.add(turn)
  draft.lastTurn = turn
  if (turn.agentId) draft.lastReply = turn
  return turn
}

/** Adds a message to the turn that it continues, or to a new one. Returns how many secrets it masked. */
export function append(draft: Draft, message: PlacedMessage, arrival: Arrival): number {
  draft.newPartCounts.push(message.parts.length)
  if (message.parts.length === 0) return 0
  const { row } = draft
  const turn = turnToContinue(draft, message, arrival) ?? openTurn(draft, message, arrival)
  if (!draft.newTurns.has(turn)) draft.grownTurns.add(turn)
  if (turn.origin === 'live') turn.origin = arrival.origin
  if (turn.agentId) draft.firstReplyDay = earlierDay(draft.firstReplyDay, turn.day)

  if (message.at > turn.endedAt) turn.endedAt = message.at
  if (message.at > row.endedAt) row.endedAt = message.at
  if (message.at < row.startedAt) row.startedAt = message.at

  let masked = 0
  for (const part of message.parts) {
    // The message's key was made from the text as it came, so a change of this setting cannot make it look new.
    const { text, count } = arrival.maskSecrets ? maskSecrets(part.text) : { text: part.text, count: 0 }
    masked += count
    draft.newParts.push({ id: newId(), turnId: turn.id, position: row.partCount, ...part, text })
    row.partCount += 1
    if (part.kind === 'tool_call' && part.callId) draft.callers.set(part.callId, turn)
  }
  return masked
}
