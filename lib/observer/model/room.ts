import { estimateTokens } from '@/lib/models/tokens'
import type { Agenda } from './agenda'
import { notePrompt } from './prompts'

/** A retry adds the answer's schema and a complaint to the prompt. */
const RETRY_TOKENS = 650
/** Longer windows cost more and are read less closely, however large the context. */
const LONGEST_TRANSCRIPT = 6000
const SHORTEST_TRANSCRIPT = 250

/** How a model's context is shared out, in tokens. */
export interface Room {
  answer: number
  instructions: number
  /** Earlier notes and probe hits. */
  background: number
  transcript: number
}

export function roomForPatterns(contextTokens: number): number {
  return Math.floor(contextTokens / 6)
}

/** Null if the instructions leave no room for a transcript. */
export function shareOut(contextTokens: number, agenda: Agenda): Room | null {
  // A model that thinks aloud spends most of its answer on that.
  const answer = Math.min(4000, Math.floor(contextTokens / 5))
  const { system, user } = notePrompt(agenda, { notes: [''], hits: [''] }, '')
  const instructions = estimateTokens(system + user)
  const free = contextTokens - answer - instructions - RETRY_TOKENS
  const background = Math.min(1200, Math.floor(free / 3))
  const transcript = Math.min(LONGEST_TRANSCRIPT, free - background)
  return transcript < SHORTEST_TRANSCRIPT ? null : { answer, instructions, background, transcript }
}
