import { z } from 'zod'
import { CLAIM_CEILING } from '@/lib/client/sdk/events'
import type { Declaration, DeclarationView } from '@/lib/client/views/recorder'
import { permit, type Scope } from '@/lib/common/scope'
import { storable } from '@/lib/common/text'
import type { Agent } from '@/lib/conversations/agents'
import { announce } from '@/lib/db/changes'
import { db } from '@/lib/db/client'
import { isAboveCeiling } from './snapshot/ceiling'

const words = (most: number): z.ZodType<string, string> =>
  z
    .string()
    .trim()
    .min(1)
    .max(most)
    .refine((text) => !isAboveCeiling(text), 'A declaration says how an agent is built, and nothing of consciousness')
    .transform(storable)

/** Strict, so that a field which asks for a process or an authority is refused and not silently ignored. */
export const declarationSchema = z.strictObject({
  implementation: words(200),
  version: words(100).optional(),
  profile: words(200).optional(),
  purpose: words(1000).optional(),
  selfModel: z.literal('ethogram').optional(),
  claimCeiling: z.literal(CLAIM_CEILING).optional(),
}) satisfies z.ZodType<Declaration>

export async function readDeclaration(scope: Scope, { id: agentId }: Agent): Promise<DeclarationView> {
  permit(scope, 'read')
  const stored = await db().declaration.findUnique({ where: { agentId } })
  return {
    declaration: (stored?.content ?? null) as Declaration | null,
    declaredAt: stored?.declaredAt.toISOString() ?? null,
  }
}

export async function saveDeclaration(scope: Scope, agentId: string, given: Declaration, now: Date): Promise<void> {
  permit(scope, 'record')
  const data = { content: { ...given }, declaredAt: now }
  await db().declaration.upsert({ where: { agentId }, create: { agentId, ...data }, update: data })
  await announce(scope, { topic: 'recorder', agentId })
}

export async function deleteDeclaration(scope: Scope, { id: agentId }: Agent): Promise<void> {
  permit(scope, 'steward')
  await db().declaration.deleteMany({ where: { agentId } })
  await announce(scope, { topic: 'recorder', agentId })
}
