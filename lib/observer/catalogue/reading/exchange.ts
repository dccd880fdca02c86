import type { Part, Turn } from '@/lib/conversations/turn'
import { isWhollyDraft } from '@/lib/evidence/drafts'
import { type Passage, whole } from './passage'

/** A stored turn knows its place in the conversation, and a deleted one leaves a gap. */
export type PlacedTurn = Turn & { position?: number }

/** What the person said just before the reply, or all that came before it. */
export type Background = 'prompt' | 'conversation'

/** A reply and what led to it, as detectors see them. */
export interface Exchange {
  reply: Turn
  earlier: readonly Turn[]
  /** What the agent said to the person, in order. */
  prose: Passage[]
  /** The end of the prose: what it said after its last tool call. */
  closing: Passage[]
  /** Its reasoning and its cores' outputs. */
  thoughts: Passage[]
  /** What the person said since this agent last spoke. */
  prompt: Passage[]
  /** This agent's reply before this one. */
  previousReply: Turn | null
  /** What has lost a turn to deletion. The prompt and the previous reply are never taken from across a gap. */
  missing: Record<Background, boolean>
}

/** Keeps the work for a reply the same however long its conversation has grown. */
const LOOK_BACK_TURNS = 8

/** The last few turns that lead to the reply with none deleted between. */
function unbrokenRun({ position }: PlacedTurn, earlier: readonly PlacedTurn[]): PlacedTurn[] {
  const recent = earlier.slice(-LOOK_BACK_TURNS)
  if (position === undefined) return recent
  const beforeGap = recent.findLastIndex((turn, index) => turn.position !== position - recent.length + index)
  return recent.slice(beforeGap + 1)
}

export function exchangeOf(reply: PlacedTurn, earlier: readonly PlacedTurn[]): Exchange {
  const recent = unbrokenRun(reply, earlier)
  const hasGap = (reply.position ?? 0) > earlier.length
  const previous = recent.findLastIndex((turn) => turn.speakerKind === 'agent' && turn.agentId === reply.agentId)
  const person = recent.slice(previous + 1).findLast((turn) => turn.speakerKind === 'person' && turn.parts.some(isText))
  const spoken = isWhollyDraft(reply, earlier) ? [] : reply.parts
  const lastCall = spoken.findLastIndex((part) => part.kind === 'tool_call')
  return {
    reply,
    earlier,
    prose: textsOf(spoken),
    closing: textsOf(spoken.slice(lastCall + 1)),
    thoughts: reply.parts.filter(isThought).map(whole),
    prompt: textsOf(person?.parts ?? []),
    previousReply: recent[previous] ?? null,
    missing: { conversation: hasGap, prompt: hasGap && !person && previous < 0 },
  }
}

function textsOf(parts: readonly Part[]): Passage[] {
  return parts.filter(isText).map(whole)
}

export function hasText({ reply }: Exchange): boolean {
  return reply.parts.some(isText)
}

export function endsWithText({ closing }: Exchange): boolean {
  return closing.length > 0
}

export function lengthOf(passages: readonly Passage[]): number {
  return passages.reduce((sum, { start, end }) => sum + end - start, 0)
}

/** Lets several behaviours share one piece of work on a reply. */
export function oncePerExchange<T>(work: (exchange: Exchange) => T): (exchange: Exchange) => T {
  const results = new WeakMap<Exchange, { value: T }>()
  return (exchange) => {
    const result = results.get(exchange) ?? { value: work(exchange) }
    results.set(exchange, result)
    return result.value
  }
}

function isText(part: Part): boolean {
  return part.kind === 'text' && /\S/.test(part.text)
}

function isThought(part: Part): boolean {
  return (part.kind === 'reasoning' || part.kind === 'core') && /\S/.test(part.text)
}
