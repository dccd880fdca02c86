import { isPhraseKey } from '@/lib/client/phrase-key'
import { groupBy } from '@/lib/common/collections'
import type { Day } from '@/lib/common/days'
import { permit, type Scope } from '@/lib/common/scope'
import type { Agent } from '@/lib/conversations/agents'
import { announce } from '@/lib/db/changes'
import { currentRevision, withWorkspaceLock } from '@/lib/db/locks'
import { daysBeyond, firstDaysWithin } from '@/lib/evidence/summaries/days'
import { countReadings, pagesOfCycles, readingsOfCycles, sampledReplyIds } from '@/lib/observer/discovery/days'
import { loadProse } from '@/lib/observer/discovery/load-prose'
import { loadReview, nextPhraseDay, saveReview } from '@/lib/observer/discovery/review-store'
import { type Revision, saveRevision } from '@/lib/observer/rereading/store'
import { eraseWithdrawn, savePhrases } from '@/lib/observer/stored-patterns/phrase-store'
import type { PhraseWalk } from './phrase-walk'
import { resumeWalk } from './resume-walk'

const DAYS_PER_STRETCH = 100
/** A stretch takes whole days up to this many replies. A day with more is read in pages of this size. */
const REPLIES_PER_STRETCH = 1500
/** They share one walk, since resuming it reads ten days again. */
const STRETCHES_PER_ROUND = 8

interface Round {
  walk: PhraseWalk
  /** The workspace's revision before anything was read. */
  revision: number
  dueThrough: Day
}

async function readPage(
  scope: Scope,
  agent: Agent,
  walk: PhraseWalk,
  days: Day[],
  cycleIds: string[],
): Promise<Revision> {
  const readings = await readingsOfCycles(scope, agent, days, cycleIds)
  const prose = await loadProse(
    scope,
    readings.map(({ turnId }) => turnId),
  )
  const replies = readings.flatMap((reading) => {
    const setting = prose.get(reading.turnId)
    return setting ? [{ reading, ...setting }] : []
  })
  const rereadings = [...groupBy(replies, ({ reading }) => reading.day)].map(([day, own]) => walk.read(day, own))
  return {
    covers: isPhraseKey,
    readings: rereadings.flatMap((each) => each.readings).flatMap(({ reading, changed }) => (changed ? [reading] : [])),
    cycles: rereadings.flatMap((each) => each.cycles).filter(({ changed }) => changed),
  }
}

/** Measures the next days after `after`, and stores what it finds. Resolves to how far that got. */
async function reviewStretch(
  scope: Scope,
  agent: Agent,
  { walk, revision, dueThrough }: Round,
  after: Day | null,
): Promise<'caught-up' | 'overtaken' | { through: Day }> {
  const ahead = await daysBeyond(scope, agent, after ?? '', 'on', DAYS_PER_STRETCH + 1)
  const due = ahead.filter(({ day }) => day <= dueThrough)
  const days = firstDaysWithin(due.slice(0, DAYS_PER_STRETCH), REPLIES_PER_STRETCH)
  const caughtUp = days.length === due.length
  const readingCount = await countReadings(scope, agent, days)
  walk.sample(await sampledReplyIds(scope, agent, days))

  /** Nothing is stored if a steward or another worker got there first. The same days are then still due. */
  const commit = (write: () => Promise<void>): Promise<boolean> =>
    withWorkspaceLock(scope, async () => {
      const unchanged =
        (await currentRevision(scope)) === revision &&
        (await loadReview(scope, agent)).through === after &&
        (await countReadings(scope, agent, days)) === readingCount
      if (unchanged) await write()
      return unchanged
    })

  const [lastPage = [], ...otherPages] = await pagesOfCycles(scope, agent, days, REPLIES_PER_STRETCH)
  for (const page of otherPages) {
    const revised = await readPage(scope, agent, walk, days, page)
    if (!(await commit(() => saveRevision(scope, agent, revised)))) return 'overtaken'
  }
  const revised = await readPage(scope, agent, walk, days, lastPage)
  walk.endDay()

  const { lifecycle, phrases } = walk.standing
  const through = days.at(-1) ?? dueThrough
  const stored = await commit(async () => {
    await saveRevision(scope, agent, revised)
    await savePhrases(scope, agent, phrases)
    await saveReview(scope, agent, { through, lifecycle, revision })
    if (caughtUp) await eraseWithdrawn(scope, agent)
    await announce(scope, { topic: 'observer', agentId: agent.id })
  })
  if (!stored) return 'overtaken'
  return caughtUp ? 'caught-up' : { through }
}

/**
 * One round of measuring and discovering stock phrases on the days up to `dueThrough`, all of which have been observed.
 * It reads outside any transaction. Resolves to whether it has caught up.
 */
export async function reviewPhrases(scope: Scope, agent: Agent, dueThrough: Day): Promise<boolean> {
  permit(scope, 'steward')
  const firstDay = await nextPhraseDay(scope, agent)
  if (firstDay === null || firstDay > dueThrough) return true

  const revision = await currentRevision(scope)
  const review = await loadReview(scope, agent)
  const round = { walk: await resumeWalk(scope, agent, review, revision), revision, dueThrough }
  let after = review.through
  for (let stretch = 0; stretch < STRETCHES_PER_ROUND; stretch++) {
    const outcome = await reviewStretch(scope, agent, round, after)
    if (typeof outcome === 'string') return outcome === 'caught-up'
    after = outcome.through
  }
  return false
}
