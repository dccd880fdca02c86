import { v7 as newId } from 'uuid'
import type { EventView, RecordedType } from '@/lib/client/views/recorder'
import { db } from '@/lib/db/client'
import { Prisma } from '@/lib/db/generated/client'
import { insertRows } from '@/lib/db/insert-rows'
import type { KnownEvent } from './admission'
import type { Link, RecordedEvent } from './event'
import type { Salted, SealedEvent } from './seal'
import { holdsClaim } from './snapshot/ceiling'
import { isReport } from './snapshot/project'

// These take the id of a run that was found in the caller's workspace.

export interface StoredEvent extends SealedEvent {
  payloadId: string | null
}

interface Row extends Omit<Link, 'at' | 'receivedAt'> {
  at: Date | null
  receivedAt: Date
  hash: string
  payloadId: string | null
  payload: Salted | null
  frame: Salted | null
}

export interface EventQuery {
  /** A condition on `event`. */
  where?: Prisma.Sql
  latestFirst?: boolean
  limit?: number
  withFrames?: boolean
}

export const between = (first: number, last: number): Prisma.Sql =>
  Prisma.sql`event.sequence BETWEEN ${first}::int AND ${last}::int`

export const ofTypes = (types: readonly RecordedType[]): Prisma.Sql => Prisma.sql`event.type = ANY(${types}::text[])`

export const withIds = (ids: readonly string[]): Prisma.Sql => Prisma.sql`event."eventId" = ANY(${ids}::text[])`

/** In the chain's order, even when they are the latest few. */
export async function loadEvents(runId: string, query: EventQuery = {}): Promise<StoredEvent[]> {
  const { where = Prisma.sql`true`, latestFirst = false, limit = null, withFrames = false } = query
  const rows = await db().$queryRaw<Row[]>`
    SELECT event.sequence, "eventId" AS id, turn, type, producer, parents, at, "receivedAt", "payloadCommitment",
      "frameCommitment", hash, payload.id AS "payloadId",
      CASE WHEN payload.id IS NOT NULL THEN json_build_object('salt', payload.salt, 'json', payload.json) END AS payload,
      (SELECT json_build_object('salt', frame.salt, 'json', frame.json) FROM "RunFrame" frame
        WHERE ${withFrames}::boolean AND frame."runId" = event."runId" AND frame.sequence = event.sequence) AS frame
    FROM "RunEvent" event LEFT JOIN "RunPayload" payload USING ("runId", sequence)
    WHERE event."runId" = ${runId}::uuid AND ${where}
    ORDER BY event.sequence ${Prisma.raw(latestFirst ? 'DESC' : 'ASC')} LIMIT ${limit}::int`
  if (latestFirst) rows.reverse()
  return rows.map((row) => ({ ...row, at: row.at?.toISOString() ?? null, receivedAt: row.receivedAt.toISOString() }))
}

export function recordedOf({ payload, frame: _, ...link }: SealedEvent): RecordedEvent {
  return { ...link, payload: payload ? JSON.parse(payload.json) : undefined }
}

export async function loadRecorded(runId: string, query: EventQuery): Promise<RecordedEvent[]> {
  return (await loadEvents(runId, query)).map(recordedOf)
}

export async function loadKnown(runId: string, ids: readonly string[]): Promise<KnownEvent[]> {
  const events = await loadEvents(runId, { where: withIds(ids), withFrames: true })
  return events.map((event) => {
    return { ...event, payload: event.payload?.json, frame: event.frameCommitment === null ? null : event.frame?.json }
  })
}

export function viewOf(event: StoredEvent): EventView {
  const { sequence, id, turn, type, producer, parents, at, receivedAt, hash } = event
  const erased = event.payload === null
  const payload = recordedOf(event).payload ?? null
  return {
    ...{ sequence, id, turn, type, producer, parents, at, receivedAt, hash, erased },
    payload,
    payloadId: type === 'PAYLOAD_ERASED' ? null : event.payloadId,
    hasFrame: !erased && event.frameCommitment !== null,
    refusedAsFact: isReport(event) && holdsClaim(payload),
  }
}

export async function insertEvents(runId: string, events: readonly SealedEvent[]): Promise<void> {
  await insertRows(
    'RunEvent',
    events.map(({ id, payload: _payload, frame: _frame, ...link }) => ({ ...link, runId, eventId: id })),
  )
  await insertRows(
    'RunPayload',
    events.flatMap(({ sequence, payload }) => (payload ? { id: newId(), runId, sequence, ...payload } : [])),
  )
  await insertRows(
    'RunFrame',
    events.flatMap(({ sequence, frame }) => (frame ? { runId, sequence, ...frame } : [])),
  )
}
