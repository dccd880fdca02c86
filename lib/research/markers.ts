import { v5 as derivedId, v7 as newId } from 'uuid'
import { z } from 'zod'
import type { MarkerView } from '@/lib/client/views/research'
import { dayOf, instantAt } from '@/lib/common/days'
import { EthogramError } from '@/lib/common/errors'
import { may, permit, type Scope } from '@/lib/common/scope'
import { storable } from '@/lib/common/text'
import type { Agent } from '@/lib/conversations/agents'
import { announce } from '@/lib/db/changes'
import { db } from '@/lib/db/client'
import type { Marker } from '@/lib/db/generated/client'
import { withWorkspaceLock } from '@/lib/db/locks'
import { summariesOf } from '@/lib/evidence/summaries/days'
import { MODELS_OF_DAY } from '@/lib/evidence/summaries/summarise'
import { readSettings } from '@/lib/settings/store'
import { type ModelDay, modelChanges } from './model-changes'

export const markerDraftSchema = z.strictObject({
  label: z.string().trim().min(1, 'Say what changed').max(80, 'A label has at most 80 characters').transform(storable),
  /** In the workspace's zone. Without a day it is now; without a time, the start of that day. */
  day: z.iso
    .date()
    .refine((day) => day >= '1970' && day < '3000', 'That year is out of range')
    .optional(),
  time: z.iso.time({ precision: -1 }).optional(),
})

export type MarkerDraft = z.infer<typeof markerDraftSchema>

function stewardMarker({ id, label, at }: Marker, timeZone: string): MarkerView {
  return { id, kind: 'steward', label, at: at.toISOString(), day: dayOf(at, timeZone) }
}

/** In order of days, and within a day of each model's first reply. */
export function loadModelUsage(scope: Scope, agent: Agent): Promise<ModelDay[]> {
  permit(scope, 'read-figures')
  return db().$queryRaw<ModelDay[]>`
    SELECT day, used.* FROM ${summariesOf(agent)},
      jsonb_to_recordset(coalesce(models, ${MODELS_OF_DAY})) AS used (model text, replies int, at timestamp)
    ORDER BY day, at, model`
}

/** Oldest first. Those of a change of model are derived, so they follow every import and deletion. */
export async function listMarkers(scope: Scope, agent: Agent): Promise<MarkerView[]> {
  permit(scope, 'read-figures')
  const { timeZone } = await readSettings(scope)
  const placed = await db().marker.findMany({ where: { agentId: agent.id }, orderBy: { id: 'asc' } })
  const derived = modelChanges(await loadModelUsage(scope, agent)).map(({ day, model, at }): MarkerView => {
    return { id: derivedId(`marker ${day} ${model}`, agent.id), kind: 'model', label: model, at: at.toISOString(), day }
  })
  // A steward may have quoted a conversation in a label.
  const shown = may(scope.actor, 'read')
    ? placed
    : placed.map((marker, place) => ({ ...marker, label: `Marker ${place + 1}` }))
  const markers = [...shown.map((marker) => stewardMarker(marker, timeZone)), ...derived]
  return markers.sort((first, second) => first.at.localeCompare(second.at))
}

export function placeMarker(scope: Scope, agent: Agent, draft: MarkerDraft, now: Date): Promise<MarkerView> {
  permit(scope, 'steward')
  return withWorkspaceLock(scope, async () => {
    const { timeZone } = await readSettings(scope)
    const { label, day, time } = draft
    const at = day || time ? instantAt(day ?? dayOf(now, timeZone), time ?? '00:00', timeZone) : now
    const marker = await db().marker.create({ data: { id: newId(), agentId: agent.id, label, at } })
    await announce(scope, { topic: 'research', agentId: agent.id })
    return stewardMarker(marker, timeZone)
  })
}

export function deleteMarker(scope: Scope, id: string): Promise<{ id: string }> {
  permit(scope, 'steward')
  return withWorkspaceLock(scope, async () => {
    const marker = await db().marker.findFirst({ where: { id, agent: { workspaceId: scope.workspaceId } } })
    if (!marker) {
      throw new EthogramError('not_found', 'No marker of a steward’s has that id. A change of model cannot be deleted.')
    }
    await db().marker.delete({ where: { id } })
    await announce(scope, { topic: 'research', agentId: marker.agentId })
    return { id }
  })
}
