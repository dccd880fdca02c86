import { z } from 'zod'
import type { MirrorView } from '@/lib/client/views/recorder'
import { baseUrlSchema } from '@/lib/common/address'
import { may, permit, type Scope } from '@/lib/common/scope'
import { announce } from '@/lib/db/changes'
import { db } from '@/lib/db/client'
import type { Run } from '../runs'

export const mirrorSchema = z.strictObject({
  url: baseUrlSchema('http://127.0.0.1:4318/v1/traces'),
  authorization: z
    .string()
    .regex(/^[ -~]{1,4000}$/, 'Give the value of the header, such as "Bearer …"')
    .optional(),
})

export async function readMirror(scope: Scope): Promise<MirrorView> {
  permit(scope, 'read')
  const { workspaceId } = scope
  const mirror = await db().mirror.findUnique({ where: { workspaceId } })
  const [outbox] = await db().$queryRaw<{ waiting: number }[]>`
    SELECT coalesce(sum(run.length - "sentThrough"), 0)::int AS waiting
    FROM "MirrorOutbox" JOIN "Run" run ON run.id = "runId" WHERE "workspaceId" = ${workspaceId}::uuid`
  return {
    // Some collectors carry their key in the path.
    url: mirror && (may(scope.actor, 'instance') ? mirror.url : new URL(mirror.url).origin),
    hasAuthorization: Boolean(mirror?.authorization),
    waiting: outbox?.waiting ?? 0,
    lastSentAt: mirror?.lastSentAt?.toISOString() ?? null,
    problem: mirror?.problem ?? null,
  }
}

/** Null switches the mirror off, and empties its outbox. A saved key is never carried over to another address. */
export async function saveMirror(scope: Scope, given: z.output<typeof mirrorSchema> | null): Promise<void> {
  permit(scope, 'instance')
  const { workspaceId } = scope
  if (given) {
    // A collector is usually named by its base address, as in OTEL_EXPORTER_OTLP_ENDPOINT.
    const url = new URL(given.url).pathname === '/' ? `${given.url}/v1/traces` : given.url
    const data = { url, authorization: given.authorization ?? null, problem: null, failures: 0, lastSentAt: null }
    await db().mirror.upsert({ where: { workspaceId }, create: { workspaceId, ...data }, update: data })
  } else await db().mirror.deleteMany({ where: { workspaceId } })
  await announce(scope, { topic: 'recorder' })
}

/** Call with the run as it stood before it grew. Does nothing while the mirror is off. */
export async function putInOutbox({ workspaceId }: Scope, { id, length }: Run): Promise<void> {
  await db().$executeRaw`
    INSERT INTO "MirrorOutbox" ("runId", "workspaceId", "sentThrough")
    SELECT ${id}::uuid, "workspaceId", ${length}::int FROM "Mirror" WHERE "workspaceId" = ${workspaceId}::uuid
    ON CONFLICT DO NOTHING`
}

/** Whether events wait for a mirror that is not backing off, and so has no later attempt set. */
export async function isMirrorDue({ workspaceId }: Scope): Promise<boolean> {
  return (await db().mirror.count({ where: { workspaceId, failures: 0, outbox: { some: {} } } })) > 0
}

export async function isMirrorCurrent({ workspaceId }: Scope): Promise<boolean> {
  return (await db().mirror.count({ where: { workspaceId, failures: 0, lastSentAt: { not: null } } })) > 0
}
