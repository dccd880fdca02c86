import type { DeletedCounts } from '@/lib/client/api'
import type { Scope } from '@/lib/common/scope'
import { db } from '@/lib/db/client'

type Counts = Required<DeletedCounts>

export async function countItems({ workspaceId }: Scope, agentIds: string[]): Promise<Counts> {
  const where = { agentId: { in: agentIds } }
  return {
    agent: await db().agent.count({ where: { id: { in: agentIds } } }),
    pattern:
      (await db().stewardPattern.count({ where: { workspaceId } })) +
      (await db().modelPattern.count({ where: { workspaceId } })),
    conversation: await db().conversation.count({ where }),
    turn: await db().turn.count({ where: { conversation: where } }),
    run: await db().run.count({ where }),
    payload: await db().runPayload.count({ where: { event: { run: where, type: { not: 'PAYLOAD_ERASED' } } } }),
    cycle: await db().cycle.count({ where }),
    note: await db().note.count({ where }),
    probe: await db().probe.count({ where }),
    verdict: await db().verdict.count({ where }),
    entry: await db().entry.count({ where }),
  }
}

/** Verdicts and entries are derived again, and can even grow in number. Only a fall is reported. */
export function whatWent(before: Counts, after: Counts): DeletedCounts {
  const kinds = Object.keys(before) as (keyof Counts)[]
  const fallen = kinds.filter((kind) => after[kind] < before[kind])
  return Object.fromEntries(fallen.map((kind) => [kind, before[kind] - after[kind]]))
}
