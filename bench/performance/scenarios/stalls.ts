import { setTimeout as sleep } from 'node:timers/promises'
import type { Scenario } from '../figure'
import { importFile, writeHistory, yearOf } from '../import-history'
import { p95, repeated } from '../measure'
import { FIRST_PAGE, timePage } from '../pages'
import { type Stage, withProduct } from '../stage'

const PAUSE_MS = 250
const LOADS_AT_REST = 40

async function load(stage: Stage): Promise<number> {
  await sleep(PAUSE_MS)
  return timePage(stage, FIRST_PAGE)
}

/** Someone keeps opening an agent's page while more of that agent's year is imported. */
export const stalls: Scenario = (database, { messages, seed }) =>
  withProduct(database, async (stage) => {
    await importFile(stage, await writeHistory(stage, yearOf(messages / 10, seed + 1)))
    await load(stage)
    const file = await writeHistory(stage, yearOf(messages, seed))
    const during: number[] = []
    let isImporting = true
    async function keepLoading(): Promise<void> {
      while (isImporting) during.push(await load(stage))
    }
    await Promise.all([
      keepLoading(),
      importFile(stage, file).finally(() => {
        isImporting = false
      }),
    ])
    const atRest = await repeated(LOADS_AT_REST, () => load(stage))
    return [
      {
        name: 'The first page during an import, against at rest',
        unit: 'ms at p95',
        value: p95(during),
        against: p95(atRest),
      },
      { name: 'The same by itself', unit: 'ms at p95', value: p95(during), target: { atMost: 300 } },
      { name: 'Its longest wait', unit: 'ms', value: Math.max(...during) },
    ]
  })
