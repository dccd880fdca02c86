// A small made-up store with rows in every table, written by the product's own code under a set clock.
import { randomUUID } from 'node:crypto'
import { DEFAULT_WORKSPACE_ID } from '@/lib/common/default-workspace'
import { countRefusal } from '@/lib/common/failures'
import { disconnect } from '@/lib/db/client'
import { ensureStoreId } from '@/lib/db/identity'
import { migrate } from '@/lib/db/migrate'
import { saveTallies } from '@/lib/db/tally-store'
import { changeConnection } from '@/lib/models/connection-store'
import { noteJobFailure } from '@/lib/pipeline/failing-jobs'
import { beat } from '@/lib/pipeline/heartbeat'
import { beginLifetime } from '@/lib/pipeline/lifetimes'
import { version } from '@/package.json'
import { ScriptedModel } from '@/test/scripted-model'
import { storeDigest } from '@/test/store-digest'
import { TestWorkspace } from '@/test/workspace'
import { addAccounts } from './accounts'
import { addCuration, addHistory, addModelWork } from './history'
import { addRuns } from './runs'
import { addWaysIn, addWorkInHand } from './ways-in'

async function addOperation(url: string, workspace: TestWorkspace): Promise<void> {
  const id = randomUUID()
  await ensureStoreId(url)
  await beginLifetime(id, 'server', version)
  await beat({ id, pools: [] })
  countRefusal('access', 'forbidden')
  await saveTallies(url)
  const job = { workspaceId: workspace.scope.workspaceId, id: (await workspace.agent()).id }
  await noteJobFailure('tend-model', job, 'unknown', workspace.now)
}

/** Fills an empty database, and resolves to a steward's token. It fails if a table is left empty. */
export async function fillStore(url: string): Promise<{ token: string }> {
  await migrate(url)
  await disconnect()
  process.env.DATABASE_URL = url
  const model = await ScriptedModel.start()
  try {
    const workspace = await TestWorkspace.create('2026-05-01T09:00:00Z', {}, DEFAULT_WORKSPACE_ID)
    await addHistory(workspace)
    await addRuns(workspace, model.url)
    await changeConnection(workspace.scope, { server: model.connection, limits: { substanceWords: 15 } })
    await addModelWork(workspace, model)
    await addWaysIn(workspace, model)
    await addCuration(workspace)
    await addWorkInHand(workspace)
    await addOperation(url, workspace)
    const token = await addAccounts(workspace)

    const empty = Object.entries(await storeDigest(url)).flatMap(([name, { rows }]) => (rows === 0 ? name : []))
    if (empty.length > 0) throw new Error(`Give these tables rows, in test/stores/fill: ${empty.join(', ')}.`)
    return { token }
  } finally {
    await model.close()
    await disconnect()
  }
}
