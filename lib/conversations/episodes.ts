const HOUR_MS = 3_600_000

/** A silence this long ends an episode, and also the turn that was open. */
export const EPISODE_GAP_MS = 2 * HOUR_MS
const LONGEST_EPISODE_MS = 24 * HOUR_MS

export interface TimedTurn {
  occurredAt: Date
  endedAt: Date
  countedAt: Date
}

/** When a turn ended, on the clock by which it counts. A turn that counts from its arrival took no time. */
export function countedEnd({ occurredAt, endedAt, countedAt }: TimedTurn): Date {
  return countedAt.getTime() === occurredAt.getTime() ? endedAt : countedAt
}

interface OpenEpisode<Turn> {
  turns: Turn[]
  firstStart: number
  lastStart: number
  lastEnd: number
}

/** Times can run backwards inside a conversation, so a gap on either side counts. */
function continues(episode: OpenEpisode<unknown>, start: number): boolean {
  const gap = Math.max(start - episode.lastEnd, episode.firstStart - start)
  const length = Math.max(start, episode.lastStart) - Math.min(start, episode.firstStart)
  return gap < EPISODE_GAP_MS && length <= LONGEST_EPISODE_MS
}

/** Cuts a conversation's turns, in order, into episodes. Later turns never move an earlier cut. */
export function cutEpisodes<Turn extends TimedTurn>(turns: readonly Turn[]): Turn[][] {
  const episodes: OpenEpisode<Turn>[] = []
  for (const turn of turns) {
    const start = turn.countedAt.getTime()
    let episode = episodes.at(-1)
    if (!episode || !continues(episode, start)) {
      episode = { turns: [], firstStart: start, lastStart: start, lastEnd: start }
      episodes.push(episode)
    }
    episode.turns.push(turn)
    episode.firstStart = Math.min(episode.firstStart, start)
    episode.lastStart = Math.max(episode.lastStart, start)
    episode.lastEnd = Math.max(episode.lastEnd, countedEnd(turn).getTime())
  }
  return episodes.map((episode) => episode.turns)
}
