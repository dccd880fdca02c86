import type { Declaration } from '@/lib/client/views/recorder'
import { unique } from '@/lib/common/collections'
import type { Scope } from '@/lib/common/scope'
import { findAgent } from '@/lib/conversations/agents'
import { db } from '@/lib/db/client'
import { withWorkspaceLock } from '@/lib/db/locks'
import type { Bytes } from '@/lib/importers/source'
import { declare, recordEvents } from './record-events'
import { startImport } from './start-import'

interface Runs {
  agent: string
  declaration: Declaration
  runs: { run: string; events: unknown }[]
}

function addRuns(scope: Scope, importId: string, { agent, declaration, runs }: Runs, now: Date): Promise<void> {
  return withWorkspaceLock(scope, async () => {
    const row = await db().import.findFirst({ where: { id: importId, status: { not: 'cancelled' } } })
    if (!row) return
    for (const each of runs) await recordEvents(scope, { ...each, agent, sample: true }, now)
    await declare(scope, agent, declaration, now)

    // The runs may come before the first conversation, and undoing the import must still take their agent away.
    const { id } = await findAgent(scope, agent)
    const data = { agentIds: unique([...row.agentIds, id]), createdAgentIds: unique([...row.createdAgentIds, id]) }
    await db().import.update({ where: { id: importId }, data })
  })
}

/** Queues the sample's conversations and records its runs. Resolves to the import's id. */
export async function importSample(scope: Scope, sample: { file: Bytes; runs: Runs }, now: Date): Promise<string> {
  const id = await startImport(scope, sample.file, { filename: 'The sample', sample: true, restore: true }, now)
  await addRuns(scope, id, sample.runs, now)
  return id
}
