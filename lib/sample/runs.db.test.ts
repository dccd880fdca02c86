import { expect, test } from 'vitest'
import { db } from '@/lib/db/client'
import { listTraffic } from '@/lib/pipeline/connect/traffic'
import { curate } from '@/lib/pipeline/curate'
import { importSample } from '@/lib/pipeline/import-sample'
import { readImportedFile } from '@/lib/pipeline/read-import'
import { recordEvents } from '@/lib/pipeline/record-events'
import { readDeclaration } from '@/lib/recorder/declaration'
import { findRun } from '@/lib/recorder/runs'
import { compareRuns, listRuns } from '@/lib/recorder/views'
import { turnOf } from '@/test/runs'
import { conversation, exchange, PLAIN } from '@/test/talk'
import { TestWorkspace } from '@/test/workspace'
import { makeSample } from './add-sample'
import captured from './captured-runs.json'

const NOW = '2026-05-12T12:00:00Z'

/** With one conversation in place of six months of them. */
async function addSample({ scope, now }) {
  const { runs } = await makeSample(scope, now)
  async function* file() {
    yield Buffer.from(JSON.stringify({ ...conversation(exchange(PLAIN)), agent: runs.agent }))
  }
  const id = await importSample(scope, { file: file(), runs }, now)
  await readImportedFile(scope, id, now)
  return id
}

const runsIn = ({ scope }) => db().run.count({ where: { agent: { workspaceId: scope.workspaceId } } })

test('the coding agent has two recent runs that begin alike, and part where the guard chose otherwise', async () => {
  const workspace = await TestWorkspace.create(NOW)
  const { scope } = workspace
  await addSample(workspace)
  const wren = await workspace.agent('Wren')
  expect(wren.sample).toBe(true)

  const { items } = await listRuns(scope, wren, { limit: 10 })
  expect(items).toMatchObject([
    {
      outcome: 'success',
      startedAt: '2026-05-12T11:00:00.000Z',
      counts: { states: { contradicted: 1, not_observed: 1 } },
    },
    {
      outcome: 'failure',
      startedAt: '2026-05-12T10:00:00.000Z',
      counts: { states: { contradicted: 3, not_observed: 1 } },
    },
  ])
  const [left, right] = await Promise.all(items.map(({ name }) => findRun(scope, wren, name)))
  expect((await compareRuns(left, right)).divergence).toMatchObject({
    row: 5,
    left: { producer: 'guard', payload: { selected: 'migrate' } },
    right: { producer: 'guard', payload: { selected: 'deploy' } },
  })
  expect((await readDeclaration(scope, wren)).declaration).toEqual(captured.declaration)
  expect(await listTraffic(scope)).toEqual([])
})

test.each(['import', 'agent'])('the runs go with the sample’s %s, and come back with the sample', async (kind) => {
  const workspace = await TestWorkspace.create(NOW)
  const importId = await addSample(workspace)
  expect(await runsIn(workspace)).toBe(2)
  const id = kind === 'import' ? importId : (await workspace.agent('Wren')).id
  await curate(workspace.scope, [{ kind, id }], workspace.now)
  expect(await runsIn(workspace)).toBe(0)
  await addSample(workspace)
  expect(await runsIn(workspace)).toBe(2)
})

test('undoing the sample keeps a run that someone recorded under its agent’s name', async () => {
  const workspace = await TestWorkspace.create(NOW)
  const { scope } = workspace
  const id = await addSample(workspace)
  const later = new Date(workspace.now.getTime() + 1000)
  await recordEvents(scope, { agent: 'Wren', run: 'mine', events: turnOf(1) }, later)
  await curate(scope, [{ kind: 'import', id }], later)
  expect((await listRuns(scope, await workspace.agent('Wren'), { limit: 10 })).items).toMatchObject([{ name: 'mine' }])
})

test('the runs hold no path, address or port of the machine that captured them', () => {
  const text = JSON.stringify(captured)
  expect(new Set(text.match(/[\\/][\w.-]+/g))).toEqual(new Set(['/health', '/metrics']))
  expect(text).not.toMatch(/127\.0\.0\.1|localhost|"port"/)
})
