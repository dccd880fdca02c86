import type { EditionEntry } from '@/lib/client/api'
import { addDays, type Day } from '@/lib/common/days'
import { permit, type Scope } from '@/lib/common/scope'
import type { Agent } from '@/lib/conversations/agents'
import { announce } from '@/lib/db/changes'
import { db } from '@/lib/db/client'
import { withWorkspaceLock } from '@/lib/db/locks'
import { wasRecordedLive } from '@/lib/evidence/action-reading-store'
import { firstReadDayAfter } from '@/lib/evidence/all-readings'
import { wasObservedLive } from '@/lib/evidence/reading-store'
import type { PatternBook } from '@/lib/patterns/pattern-book'
import { latestEdition, publishEdition } from '@/lib/self-model/editions'
import { lastDueDay, passDueAt } from '@/lib/settings/nights'
import type { Settings } from '@/lib/settings/schema'
import { readSettings } from '@/lib/settings/store'
import { loadBook } from './book'
import { entriesAsOf } from './entries-as-of'
import { eraseUnfounded } from './erase-unfounded'
import { loadFoldInput } from './fold-input'
import { endSpentTests } from './hold-out/tests'
import { fold, type Pass } from './lifecycle'
import { clearPasses, savePasses } from './pass-store'
import type { Night } from './predictions/commit'
import { savePredictions } from './predictions/store'
import { type Entry, isBelieved, type Lifecycle, lifecycleSchema, UNBORN } from './state'

type Believable = Pick<Entry, 'pattern' | 'state' | 'window' | 'lastSupported'>

interface Checkpoint {
  lifecycle: Lifecycle
  after: Day | null
}

/** Where the fold stands. Null if it must start over, which is always safe: the checkpoint is only a shortcut. */
export async function loadCheckpoint(agent: Agent): Promise<Checkpoint | null> {
  const row = await db().agent.findUniqueOrThrow({ where: { id: agent.id } })
  const { data: lifecycle } = lifecycleSchema.safeParse(row.lifecycle ?? UNBORN)
  return lifecycle && !row.needsRederiving ? { lifecycle, after: row.consolidatedThrough } : null
}

/**
 * What an edition says of these entries. A mute keeps one out at once, without waiting for a pass,
 * and so does a merge into a pattern that the edition holds.
 */
export function believed(entries: readonly Believable[], patterns: PatternBook): EditionEntry[] {
  const told = entries.filter((entry) => isBelieved(entry) && patterns.mutedSince(entry.pattern) === null)
  return told.toSorted(patterns.compare).flatMap(({ pattern, state, window, lastSupported }) => {
    const isDuplicate = told.some((other) => other.pattern === patterns.mergedInto(pattern))
    if (isDuplicate || (state !== 'established' && state !== 'fading')) return []
    const { statement, opportunityLabel } = patterns.get(pattern)
    const count = state === 'established' && window.hits > 0 ? window : lastSupported
    return [{ pattern, statement, state, opportunityLabel, ...count }]
  })
}

/**
 * Only the newest pass can still predict what has not happened, and only if it runs for the first time.
 * It may be late, as on a laptop that slept. One that reviews an old file is replayed like those before it.
 */
async function nightsOf(
  scope: Scope,
  agent: Agent,
  passes: readonly Pass[],
  { firstRan, settings, now }: { firstRan: Map<Day, Date>; settings: Settings; now: Date },
): Promise<Night[]> {
  const newest = passes.at(-1)?.day
  const looksAhead =
    newest !== undefined &&
    !firstRan.has(newest) &&
    (newest === lastDueDay(now, settings) ||
      (await wasObservedLive(scope, agent, newest)) ||
      (await wasRecordedLive(scope, agent, newest)))
  return passes.map(({ day, expectations }) => {
    const replayed = !(looksAhead && day === newest)
    return { day, expectations, replayed, at: replayed ? passDueAt(day, settings) : now }
  })
}

async function foldFrom(scope: Scope, agent: Agent, checkpoint: Checkpoint | null, now: Date): Promise<void> {
  const settings = await readSettings(scope)
  const through = lastDueDay(now, settings)
  const { lifecycle: start, after } = checkpoint ?? { lifecycle: UNBORN, after: null }
  if (after !== null && after >= through) return

  if (!checkpoint) await eraseUnfounded(scope, agent)
  const { stretch, rules, patterns, tests } = await loadFoldInput(scope, agent, { after, through }, settings)
  const { lifecycle, passes } = fold(start, stretch, rules)
  const firstRan = checkpoint ? new Map<Day, Date>() : await clearPasses(agent)
  await savePasses(agent, passes, (day) => firstRan.get(day) ?? now)
  const nights = await nightsOf(scope, agent, passes, { firstRan, settings, now })
  await savePredictions(scope, agent, nights, settings.minRate)
  await db().agent.update({
    where: { id: agent.id },
    data: { lifecycle, consolidatedThrough: through, needsRederiving: false },
  })

  const entries = believed(lifecycle.live, patterns)
  if (passes.length > 0 || firstRan.size > 0) await publishEdition(scope, agent.id, through, entries, now)
  await endSpentTests(scope, tests, { believed: entries.map(({ pattern }) => pattern), through, settings, now })
  await announce(scope, { topic: 'self-model', agentId: agent.id })
}

/** Runs every pass that is due, in order, and publishes the edition. Running it again changes nothing. */
export function consolidate(scope: Scope, agent: Agent, now: Date): Promise<void> {
  permit(scope, 'steward')
  return withWorkspaceLock(scope, async () => foldFrom(scope, agent, await loadCheckpoint(agent), now))
}

/** Derives every pass, verdict and entry again from the readings that remain. It calls no detector. */
export function rederive(scope: Scope, agent: Agent, now: Date): Promise<void> {
  permit(scope, 'steward')
  return withWorkspaceLock(scope, () => foldFrom(scope, agent, null, now))
}

/** Publishes the entries as they stand, for when the patterns have changed and the evidence has not. */
export async function republish(scope: Scope, agent: Agent, now: Date): Promise<void> {
  permit(scope, 'steward')
  const { day } = await latestEdition(scope, agent.id)
  if (day === null) return
  const entries = believed(await entriesAsOf(scope, agent, null), await loadBook(scope, agent))
  await publishEdition(scope, agent.id, day, entries, now)
}

/** The first day whose pass has work to do. Null for an idle agent, which then costs nothing. */
export async function nextDayToReview(scope: Scope, agent: Agent, settings: Settings): Promise<Day | null> {
  permit(scope, 'record')
  const checkpoint = await loadCheckpoint(agent)
  const after = checkpoint?.after ?? null
  const counting = settings.decayClock === 'calendar' && checkpoint && checkpoint.lifecycle.live.length > 0
  return counting && after ? addDays(after, 1) : firstReadDayAfter(scope, agent, after)
}
