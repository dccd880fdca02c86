import { unique } from '@/lib/common/collections'
import type { Scope } from '@/lib/common/scope'
import { agentIdsFor } from '@/lib/conversations/agents'
import type { Hasher } from '@/lib/conversations/identity'
import { db } from '@/lib/db/client'
import type { Step } from '@/lib/importers/otlp/step'

const TRACE_ID_BYTES = 16

/**
 * Spans may wait, and be filed later by a worker that can write as anyone. So those that come with an agent's token
 * are made that agent's now. Traces are joined by their ids and histories by their service, and both become its own,
 * so that it can neither add to a sibling's conversation nor find one.
 */
export async function confined(scope: Scope, steps: readonly Step[], hash: Hasher): Promise<readonly Step[]> {
  const { agentId, agentName } = scope.actor
  if (agentId === undefined) return steps
  // An agent that has yet to speak has no row.
  const known = await db().agent.findUnique({ where: { id: agentId }, select: { name: true } })
  const own = { agent: known?.name ?? agentName, service: `token ${agentId}`, confined: true }
  // Refuses spans that name another agent, and a token whose name has since been given to another.
  await agentIdsFor(scope, unique([own, ...steps.map(({ outline }) => outline)].flatMap(({ agent }) => agent ?? [])))
  return steps.map((step) => ({
    ...step,
    traceId: Buffer.from(hash('own trace', agentId, step.traceId), 'base64url').toString('hex', 0, TRACE_ID_BYTES),
    outline: { ...step.outline, ...own },
  }))
}
