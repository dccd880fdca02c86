import { unique } from '@/lib/common/collections'
import type { StoredTurn } from '@/lib/conversations/load'
import type { PartKind, Turn } from '@/lib/conversations/turn'
import { estimateTokens } from '@/lib/models/tokens'
import { blindedPrompt } from '@/lib/self-model/edition-text'
import type { Stretch } from './window'

/** In characters. What the agent was given, or handed to a tool, matters less than what it said and thought. */
export const LONGEST_GIVEN = 800
const SHORTEST_CUT = 120
const SPOKEN: readonly PartKind[] = ['text', 'reasoning', 'core']

interface Line {
  reply?: number
  from: string
  kind: PartKind | 'omitted'
  name?: string
  failed?: true
  text: string
}

export interface Transcript {
  /** One JSON object on each line, so that no text can pose as the end of the transcript or as another speaker. */
  text: string
  /** Numbered from 1 in the text. */
  replies: StoredTurn[]
  /** Every turn that it shows anything of. */
  turns: StoredTurn[]
}

export function speakerOf({ speakerKind, agentId }: Pick<Turn, 'speakerKind' | 'agentId'>, observed: string): string {
  if (speakerKind !== 'agent') return speakerKind
  return agentId === observed ? 'assistant' : 'another assistant'
}

/** Keeps both ends: habits gather in how a text opens and closes. */
export function shortened(text: string, length: number): string {
  if (text.length <= length) return text
  const half = Math.floor(length / 2)
  return `${text.slice(0, half)} […] ${text.slice(-half)}`.toWellFormed()
}

function linesOf(turn: StoredTurn, observed: string, reply: number | undefined): Line[] {
  return turn.parts.flatMap(({ kind, name, isError, text: whole }): Line[] => {
    const text = kind === 'context' ? blindedPrompt(whole) : whole
    if (text.trim() === '' && kind !== 'tool_call' && kind !== 'tool_result') return []
    const line = { reply, from: speakerOf(turn, observed), kind, name: name?.slice(0, 40).toWellFormed() }
    const inFull = SPOKEN.includes(kind) && turn.speakerKind !== 'system'
    return [{ ...line, failed: isError || undefined, text: inFull ? text : shortened(text, LONGEST_GIVEN) }]
  })
}

function written(lines: readonly Line[], longest: number): string {
  return lines.map((line) => JSON.stringify({ ...line, text: shortened(line.text, longest) })).join('\n')
}

/** The highest whole number from `low` to `high` that passes, or `low` if none does. */
function highest(low: number, high: number, passes: (value: number) => boolean): number {
  if (low >= high) return low
  const middle = Math.ceil((low + high) / 2)
  return passes(middle) ? highest(middle, high, passes) : highest(low, middle - 1, passes)
}

function withoutMiddle(lines: readonly Line[], kept: number): readonly Line[] {
  if (kept >= lines.length) return lines
  const head = Math.floor(kept / 2)
  const gap: Line = { from: 'system', kind: 'omitted', text: `${lines.length - kept} parts` }
  return [...lines.slice(0, head), gap, ...lines.slice(head - kept)]
}

/** Cuts the longest parts first. Only if that is not enough do the middle ones go. */
function trimmed(lines: readonly Line[], room: number): string {
  const fits = (text: string): boolean => estimateTokens(text) <= room
  const kept = highest(1, lines.length, (count) => fits(written(withoutMiddle(lines, count), SHORTEST_CUT)))
  const shown = withoutMiddle(lines, kept)
  const longest = highest(SHORTEST_CUT, room * 4, (length) => fits(written(shown, length)))
  return written(shown, longest)
}

function laidOut(stretches: readonly Stretch[], observed: string): Omit<Transcript, 'text'> & { lines: Line[] } {
  const replies = stretches.map(({ reply }) => reply)
  const turns = unique(stretches.flatMap(({ leadIn, reply }) => [...leadIn, reply]))
  const lines = turns.flatMap((turn) => linesOf(turn, observed, replies.indexOf(turn) + 1 || undefined))
  return { replies, turns, lines }
}

/** As many of the replies as fit whole into `room` tokens, or else the first alone, trimmed. */
export function transcriptOf(stretches: readonly Stretch[], observed: string, room: number): Transcript {
  const count = highest(1, stretches.length, (some) => {
    return estimateTokens(written(laidOut(stretches.slice(0, some), observed).lines, room * 4)) <= room
  })
  const { lines, ...shown } = laidOut(stretches.slice(0, count), observed)
  return { ...shown, text: trimmed(lines, room) }
}
