import { postgresServer } from '@/test/postgres-server'
import { removeFolder, scratchFolder, startProduct } from '@/test/product'
import type { DatabaseKind } from '../../soak/database'
import type { Scenario } from '../figure'
import { median, repeated } from '../measure'

async function secondsToStart(dataFolder: string, databaseUrl = ''): Promise<number> {
  const began = performance.now()
  const product = await startProduct({ dataFolder, env: { DATABASE_URL: databaseUrl } })
  const seconds = (performance.now() - began) / 1000
  await product.stop()
  return seconds
}

async function startTwice(database: DatabaseKind): Promise<{ first: number; later: number }> {
  const server = database === 'postgres' ? await postgresServer() : undefined
  const folder = scratchFolder()
  try {
    return { first: await secondsToStart(folder, server?.url), later: await secondsToStart(folder, server?.url) }
  } finally {
    await server?.remove()
    removeFolder(folder)
  }
}

export const start: Scenario = async (database, { rounds }) => {
  const starts = await repeated(rounds, () => startTwice(database))
  return [
    { name: 'The first start, which makes the store', unit: 's', value: median(starts.map(({ first }) => first)) },
    { name: 'A later start', unit: 's', value: median(starts.map(({ later }) => later)) },
  ]
}
