import type { EditionEntry } from '@/lib/client/api'
import { addDays, type Day } from '@/lib/common/days'
import { permit, type Scope } from '@/lib/common/scope'
import type { Agent } from '@/lib/conversations/agents'
import { announce } from '@/lib/db/changes'
import { db } from '@/lib/db/client'
import { withWorkspaceLock } from '@/lib/db/locks'
import { firstReadingDayAfter, loadTallies } from '@/lib/evidence/reading-store'
import { loadPatterns } from '@/lib/observer/patterns'
import type { PatternBook } from '@/lib/patterns/pattern-book'
import { latestEdition, publishEdition } from '@/lib/self-model/editions'
import { lastDueDay } from '@/lib/settings/nights'
import type { Settings } from '@/lib/settings/schema'
import { readSettings } from '@/lib/settings/store'
import { entriesAsOf } from './entries-as-of'
import { fold } from './lifecycle'
import { clearPasses, savePasses } from './pass-store'
import { rulesOf } from './rules'
import { type Entry, type Lifecycle, lifecycleSchema, UNBORN } from './state'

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

/** What an edition says of these entries. A mute keeps one out at once, without waiting for a pass. */
export function believed(entries: readonly Believable[], patterns: PatternBook): EditionEntry[] {
  return entries.toSorted(patterns.compare).flatMap(({ pattern, state, window, lastSupported }) => {
    if ((state !== 'established' && state !== 'fading') || patterns.mutedSince(pattern) !== null) return []
    const { statement, opportunityLabel } = patterns.get(pattern)
    const count = state === 'established' && window.hits > 0 ? window : lastSupported
    return [{ pattern, statement, state, opportunityLabel, ...count }]
  })
}

async function foldFrom(scope: Scope, agent: Agent, checkpoint: Checkpoint | null, now: Date): Promise<void> {
  const settings = await readSettings(scope)
  const through = lastDueDay(now, settings)
  const { lifecycle: start, after } = checkpoint ?? { lifecycle: UNBORN, after: null }
  if (after !== null && after >= through) return

  const patterns = await loadPatterns(scope)
  const tallies = await loadTallies(scope, agent, { after, through })
  const { lifecycle, passes } = fold(start, { after, through, tallies }, rulesOf(settings, patterns))
  const firstRan = checkpoint ? new Map<Day, Date>() : await clearPasses(agent)
  await savePasses(agent, passes, (day) => firstRan.get(day) ?? now)
  await db().agent.update({
    where: { id: agent.id },
    data: { lifecycle, consolidatedThrough: through, needsRederiving: false },
  })
  if (passes.length > 0 || firstRan.size > 0)
    await publishEdition(scope, agent.id, through, believed(lifecycle.live, patterns), now)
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
  const entries = believed(await entriesAsOf(scope, agent, null), await loadPatterns(scope))
  await publishEdition(scope, agent.id, day, entries, now)
}

/** The first day whose pass has work to do. Null for an idle agent, which then costs nothing. */
export async function nextDayToReview(scope: Scope, agent: Agent, settings: Settings): Promise<Day | null> {
  permit(scope, 'record')
  const checkpoint = await loadCheckpoint(agent)
  const after = checkpoint?.after ?? null
  const counting = settings.decayClock === 'calendar' && checkpoint && checkpoint.lifecycle.window.length > 0
  return counting && after ? addDays(after, 1) : firstReadingDayAfter(scope, agent, after)
}
