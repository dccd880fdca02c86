import type { EntryChange, Expiring } from '@/lib/client/api'
import { permit, type Scope } from '@/lib/common/scope'
import { rederive } from '@/lib/consolidation/consolidate'
import { entryChangesFrom } from '@/lib/consolidation/entry-changes'
import { LIFECYCLE_SETTINGS } from '@/lib/consolidation/state'
import { agentsOf } from '@/lib/conversations/agents'
import { recountDays } from '@/lib/conversations/recount-days'
import { announce } from '@/lib/db/changes'
import { raiseRevision, withWorkspaceLock } from '@/lib/db/locks'
import { rehearse } from '@/lib/db/rehearse'
import { applyChange, type Settings, type SettingsChange } from '@/lib/settings/schema'
import { readSettings, writeSettings } from '@/lib/settings/store'
import { countExpiring } from '@/lib/stewardship/retention/due'
import { scheduleExpiry } from './expire-text'
import { tendAt } from './schedule'

const SETTINGS_BEHIND_ENTRIES = [...LIFECYCLE_SETTINGS, 'timeZone', 'consolidateAt'] as const

/** Resolves once every agent's entries follow the new settings. */
export function changeSettings(scope: Scope, change: SettingsChange, now: Date): Promise<Settings> {
  permit(scope, 'steward')
  return withWorkspaceLock(scope, async () => {
    const before = await readSettings(scope)
    const settings = applyChange(before, change)
    await writeSettings(scope, settings)
    await raiseRevision(scope)
    if (settings.timeZone !== before.timeZone) await recountDays(scope, settings.timeZone)

    const entriesAffected = SETTINGS_BEHIND_ENTRIES.some((key) => settings[key] !== before[key])
    for (const agent of await agentsOf(scope)) {
      if (entriesAffected) await rederive(scope, agent, now)
      await tendAt(scope, agent.id, now)
    }
    await scheduleExpiry(scope, now)
    await announce(scope, { topic: 'everything' })
    return settings
  })
}

export function previewSettings(scope: Scope, change: SettingsChange, now: Date): Promise<EntryChange[]> {
  return rehearse(() =>
    withWorkspaceLock(scope, async () => {
      return entryChangesFrom(scope, await agentsOf(scope), () => changeSettings(scope, change, now))
    }),
  )
}

/** What a change of the retention period would erase. Null if the change sets none. */
export async function previewExpiry(scope: Scope, change: SettingsChange, now: Date): Promise<Expiring | null> {
  if (!change.retentionDays) return null
  return countExpiring(scope, applyChange(await readSettings(scope), change), now)
}
