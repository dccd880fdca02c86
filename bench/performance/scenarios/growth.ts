import type { DatabaseKind } from '../../soak/database'
import type { Figure, Scenario } from '../figure'
import { importFile, writeHistory, yearOf } from '../import-history'
import { p95, repeated, timed } from '../measure'
import { pagesOf, timePage } from '../pages'
import { timeProbes } from '../probes'
import { withProduct } from '../stage'
import { peakMemoryDuring } from '../usage'

const WARM_UP_LOADS = 2
const LOADS = 20

function figuresAt(database: DatabaseKind, messages: number, seed: number): Promise<Figure[]> {
  return withProduct(database, async (stage) => {
    const file = await writeHistory(stage, yearOf(messages, seed))
    let importMs = 0
    const peak = await peakMemoryDuring(stage.pids, async () => {
      importMs = await timed(() => importFile(stage, file))
    })
    const figures: Figure[] = [
      { name: `Import of ${messages} messages`, unit: 's', value: importMs / 1000, target: { atMost: 12 } },
      { name: 'Its peak memory', unit: 'MB', value: peak, target: { atMost: 1.5 } },
    ]
    const read = (name: string, times: number[]): Figure => ({
      name,
      unit: 'ms at p95',
      value: p95(times),
      target: { atMost: 2 },
    })
    for (const [name, paths] of Object.entries(await pagesOf(stage))) {
      const times = await repeated(WARM_UP_LOADS + LOADS, () => timePage(stage, paths))
      figures.push(read(name, times.slice(WARM_UP_LOADS)))
    }
    return [...figures, read('A probe', await timeProbes(stage, seed))]
  })
}

/** Ten times the messages in the same year, against the smaller history. */
export const growth: Scenario = async (database, { messages, seed }) => {
  const small = await figuresAt(database, messages, seed)
  const large = await figuresAt(database, messages * 10, seed)
  return large.map((figure, index) => ({ ...figure, against: small[index]?.value }))
}
