import { cutEpisodes } from '@/lib/conversations/episodes'
import type { StoredTurn } from '@/lib/conversations/load'
import type { Reading } from '@/lib/evidence/reading'
import { exchangeOf } from '../catalogue/reading/exchange'
import { answersDisagreement } from '../catalogue/reading/stance'
import { hasWords } from '../substance'

export const MOST_REPLIES = 4
const MOST_LEAD_IN_TURNS = 3

export interface Situation {
  agentId: string
  turns: readonly StoredTurn[]
  /** The model's own. */
  readings: ReadonlyMap<string, Reading>
  /** Counts of parts: those that it has read or passed over, and those that a steward has let it read. */
  readThrough: number
  releasedThrough: number
  /** The sender said that the last reply is complete. */
  ended: boolean
  /** Nothing more is expected. */
  over: boolean
  substanceWords: number
}

export interface Stretch {
  reply: StoredTurn
  /** What is shown before the reply, so that it can be understood. */
  leadIn: StoredTurn[]
}

export interface ModelWindow {
  /** The first turn of its episode. */
  episode: string
  stretches: Stretch[]
}

/** The count of the conversation's parts, up to the end of this turn. */
export function endOf({ parts }: StoredTurn): number {
  return (parts.at(-1)?.position ?? -1) + 1
}

function isReleased(turn: StoredTurn, { releasedThrough }: Situation): boolean {
  return turn.origin === 'live' || endOf(turn) <= releasedThrough
}

/** A reply is read once it has ended, and again only if it grows after that. An emptied reading marks a deleted cycle. */
function awaitsReading(turn: StoredTurn, situation: Situation): boolean {
  const { agentId, turns, readings, readThrough, ended, over } = situation
  if (turn.agentId !== agentId || turn.struck || !isReleased(turn, situation)) return false
  if (endOf(turn) <= readThrough || (turn === turns.at(-1) && !ended && !over)) return false
  const reading = readings.get(turn.id)
  return !reading || (reading.partCount !== turn.parts.length && reading.opportunities.length > 0)
}

/** The turns since the agent last spoke. Its previous reply is added only where the person disputes it. */
function stretchOf(reply: StoredTurn, situation: Situation): Stretch {
  const earlier = situation.turns.slice(0, situation.turns.indexOf(reply))
  const previous = earlier.findLastIndex(({ agentId }) => agentId === reply.agentId)
  const since = earlier.slice(previous + 1).slice(-MOST_LEAD_IN_TURNS)
  const disputed = previous >= 0 && answersDisagreement(exchangeOf(reply, earlier))
  const leadIn = disputed ? [earlier[previous] as StoredTurn, ...since] : since
  return { reply, leadIn: leadIn.filter((turn) => isReleased(turn, situation)) }
}

/**
 * The earliest unread replies of one episode and day that have enough words, or 'quiet' if there are replies and
 * too few. Words that were too few are read when their episode is over, if it has enough as a whole.
 */
export function nextWindow(situation: Situation): ModelWindow | 'quiet' | null {
  const { turns, readings, substanceWords } = situation
  let quiet = false
  for (const episode of cutEpisodes(turns)) {
    const unread = episode.filter((turn) => awaitsReading(turn, situation))
    const [first] = unread
    if (!first) continue

    const over = situation.over || episode.at(-1) !== turns.at(-1)
    const weighed = episode.filter(
      (turn) => isReleased(turn, situation) && (over || endOf(turn) > situation.readThrough),
    )
    const parts = weighed.flatMap((turn) => turn.parts)
    quiet = !hasWords(parts, substanceWords)
    if (quiet) continue

    const named = episode.map(({ id }) => readings.get(id)).find(Boolean)
    const replies = unread.filter(({ day }) => day === first.day).slice(0, MOST_REPLIES)
    return {
      episode: named?.episode ?? (episode[0] ?? first).id,
      stretches: replies.map((reply) => stretchOf(reply, situation)),
    }
  }
  return quiet ? 'quiet' : null
}
