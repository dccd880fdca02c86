import type { Day } from '@/lib/common/days'
import { permit, type Scope } from '@/lib/common/scope'
import { db } from '@/lib/db/client'
import type { Mute } from './mutes'

export function loadMutes(scope: Scope): Promise<Mute[]> {
  permit(scope, 'read-figures')
  return db().mute.findMany({ where: { workspaceId: scope.workspaceId } })
}

/** Muting what is muted changes nothing. The caller holds the workspace's lock. */
export async function beginMute(scope: Scope, pattern: string, today: Day): Promise<void> {
  permit(scope, 'steward')
  const where = { workspaceId: scope.workspaceId, pattern }
  if (await db().mute.count({ where: { ...where, untilDay: null } })) return
  const key = { ...where, fromDay: today }
  await db().mute.upsert({ where: { workspaceId_pattern_fromDay: key }, create: key, update: { untilDay: null } })
}

export async function endMute(scope: Scope, pattern: string, today: Day): Promise<void> {
  permit(scope, 'steward')
  const where = { workspaceId: scope.workspaceId, pattern, untilDay: null }
  await db().mute.updateMany({ where, data: { untilDay: today } })
}
