import { permit, type Scope } from '@/lib/common/scope'
import { db } from '@/lib/db/client'
import { applyChange, DEFAULT_SETTINGS, type Settings, settingsChangeSchema } from './schema'

/** Needs no permission: recording a conversation depends on the settings, and they hold nothing private. */
export async function readSettings(scope: Scope): Promise<Settings> {
  const { settings } = await db().workspace.findUniqueOrThrow({
    where: { id: scope.workspaceId },
    select: { settings: true },
  })
  return applyChange(DEFAULT_SETTINGS, settingsChangeSchema.parse(settings))
}

export async function writeSettings(scope: Scope, settings: Settings): Promise<void> {
  permit(scope, 'steward')
  await db().workspace.update({ where: { id: scope.workspaceId }, data: { settings } })
}
