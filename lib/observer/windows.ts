import { groupBy } from '@/lib/common/collections'
import { type Day, earlierDay } from '@/lib/common/days'
import { countedEnd, cutEpisodes } from '@/lib/conversations/episodes'
import type { StoredTurn } from '@/lib/conversations/load'
import type { Reading } from '@/lib/evidence/reading'
import { hasWords } from './substance'

/** `so-far`: the reply may still grow. `ending`: it was read so far, and has since ended as it stood. */
export type Stage = 'whole' | 'so-far' | 'ending'

export interface ReplyToRead {
  reply: StoredTurn
  episode: string
  stage: Stage
  previous: Reading | undefined
}

/** What one cycle faces: the unread replies of one episode and day. */
export interface Window {
  /** Too few words to look. */
  quiet: boolean
  replies: ReplyToRead[]
  /** When its last turn ended. */
  endedAt: Date
}

export interface Situation {
  agentId: string
  turns: readonly StoredTurn[]
  readings: ReadonlyMap<string, Reading>
  /** Counts of parts that earlier cycles weighed, and read. */
  consideredThrough: number
  readThrough: number
  /** Nothing more is expected: the wind-down is over, the sender said so, or this is history. */
  closing: boolean
  substanceWords: number
}

export interface Plan {
  windows: Window[]
  readThrough: number
  /** The earliest day with a reply that a later look may still read. */
  openDay: Day | null
}

function unreadReplies(episode: StoredTurn[], { agentId, turns, readings, closing }: Situation): ReplyToRead[] {
  // An episode keeps the name that it was first read under, even if its first turn has since been deleted.
  const named = episode.map(({ id }) => readings.get(id)).find(Boolean)
  const episodeId = named?.episode ?? episode[0]?.id ?? ''
  return episode.flatMap((reply): ReplyToRead[] => {
    if (reply.agentId !== agentId || reply.struck) return []
    const previous = readings.get(reply.id)
    const ended = closing || reply !== turns.at(-1)
    const task = { reply, episode: episodeId, previous }
    if (previous?.partCount !== reply.parts.length) return [{ ...task, stage: ended ? 'whole' : 'so-far' }]
    return ended && previous.endingCycleId === null ? [{ ...task, stage: 'ending' }] : []
  })
}

function windowOf(turns: readonly StoredTurn[], replies: ReplyToRead[], quiet: boolean): Window {
  const endedAt = new Date(turns.reduce((latest, turn) => Math.max(latest, countedEnd(turn).getTime()), 0))
  return { quiet, replies, endedAt }
}

function windowsByDay(replies: ReplyToRead[]): Window[] {
  return [...groupBy(replies, ({ reply }) => reply.day).values()].map((ofDay) => {
    const turns = ofDay.map(({ reply }) => reply)
    return windowOf(turns, ofDay, false)
  })
}

/**
 * Decides what to read now. The substance gate works by episode, so that however a conversation is cut into
 * deliveries, the same replies are read in the end: all those of episodes that have enough words.
 */
export function planWindows(situation: Situation): Plan {
  const { turns, closing, substanceWords } = situation
  const plan: Plan = { windows: [], readThrough: situation.readThrough, openDay: null }

  for (const episode of cutEpisodes(turns)) {
    const parts = episode.flatMap((turn) => turn.parts)
    const replies = unreadReplies(episode, situation)
    const over = closing || episode.at(-1) !== turns.at(-1)
    const newParts = parts.filter(({ position }) => position >= situation.readThrough)
    const substantial = newParts.length > 0 && hasWords(newParts, substanceWords)
    const waitedEnough = over && replies.length > 0 && hasWords(parts, substanceWords)
    const reads = substantial || waitedEnough

    if (reads) {
      plan.windows.push(...(replies.length > 0 ? windowsByDay(replies) : [windowOf(episode, [], false)]))
      for (const { position } of newParts) plan.readThrough = Math.max(plan.readThrough, position + 1)
    } else if (parts.some(({ position }) => position >= situation.consideredThrough)) {
      plan.windows.push(windowOf(episode, [], true))
    }

    const waiting = over || reads ? [] : replies
    for (const { reply } of waiting) plan.openDay = earlierDay(plan.openDay, reply.day)
  }

  const last = turns.at(-1)
  const mayGrow = !closing && last?.agentId === situation.agentId
  return mayGrow ? { ...plan, openDay: earlierDay(plan.openDay, last.day) } : plan
}
