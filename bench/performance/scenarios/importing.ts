import { rowsAsStatements, timeStatements } from '../bulk-insert'
import type { Scenario } from '../figure'
import { importFile, writeHistory, yearOf } from '../import-history'
import { median, repeated, timed } from '../measure'
import { withEmptyStore, withProduct } from '../stage'

export const importing: Scenario = async (database, { messages, rounds, seed }) => {
  const results = await repeated(rounds, async () => {
    const { importMs, statements } = await withProduct(database, async (stage) => {
      const file = await writeHistory(stage, yearOf(messages, seed))
      const importMs = await timed(() => importFile(stage, file))
      return { importMs, statements: await rowsAsStatements(stage.databaseUrl) }
    })
    return { importMs, insertMs: await withEmptyStore(database, (url) => timeStatements(url, statements)) }
  })
  return [
    {
      name: `Import of ${messages} messages against a bulk insert`,
      unit: 's',
      value: median(results.map(({ importMs }) => importMs)) / 1000,
      against: median(results.map(({ insertMs }) => insertMs)) / 1000,
      target: { atMost: 3 },
    },
  ]
}
