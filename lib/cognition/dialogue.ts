import type { PromptMessage } from '@/lib/models/send'
import { estimateTokens, headWithin } from '@/lib/models/tokens'

/** What was said aloud in a turn. Core outputs and reasoning stay with the reply that they were for. */
export interface Utterance {
  /** Null for the person. */
  agent: string | null
  text: string
}

/** Allows for the marks with which a chat template sets each message off. */
const TOKENS_PER_MESSAGE = 6
const SHORTEST_EXCERPT = 40

function messageOf({ agent, text }: Utterance, listener: string): PromptMessage {
  if (agent === listener) return { role: 'assistant', content: text }
  return { role: 'user', content: agent === null ? text : `(${agent}, another assistant, answered:)\n${text}` }
}

const costOf = ({ content }: PromptMessage): number => estimateTokens(content) + TOKENS_PER_MESSAGE

/** The latest message and the siblings' answers to it are always there, shortened if they must be. */
function latestRound(round: PromptMessage[], tokens: number): PromptMessage[] {
  let left = tokens
  return round.map((message, index) => {
    const later = round.length - 1 - index
    const allowed = index === 0 ? left - later * SHORTEST_EXCERPT : Math.floor(left / (later + 1))
    const shortened = { ...message, content: headWithin(message.content, allowed - TOKENS_PER_MESSAGE) }
    left -= costOf(shortened)
    return shortened
  })
}

/** Many chat templates insist that the user speaks first, and that the two then take turns. */
function alternating(messages: PromptMessage[]): PromptMessage[] {
  const joined: PromptMessage[] = []
  for (const message of messages) {
    const last = joined.at(-1)
    if (last?.role === message.role) last.content += `\n\n${message.content}`
    else if (last || message.role === 'user') joined.push({ ...message })
  }
  return joined
}

/** The conversation as one agent hears it, from as far back as fits. */
export function dialogueFor(listener: string, history: readonly Utterance[], tokens: number): PromptMessage[] {
  const messages = history.map((utterance) => messageOf(utterance, listener))
  const latest = Math.max(
    0,
    history.findLastIndex(({ agent }) => agent === null),
  )
  const kept = latestRound(messages.slice(latest), tokens)
  let left = tokens - kept.reduce((sum, message) => sum + costOf(message), 0)
  for (const message of messages.slice(0, latest).reverse()) {
    left -= costOf(message)
    if (left < 0) break
    kept.unshift(message)
  }
  return alternating(kept)
}

/** Whether a message can be put to the model whole, with room left for siblings' answers. */
export function fitsWhole(message: string, siblings: number, tokens: number): boolean {
  return estimateTokens(message) + TOKENS_PER_MESSAGE + siblings * SHORTEST_EXCERPT <= tokens
}
