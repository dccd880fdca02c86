// The built product, or only a database, on a throwaway store.
import type { AgentSummary, AgentView, List } from '@/lib/client/api'
import { disconnect } from '@/lib/db/client'
import { prepareAddress } from '@/lib/db/embedded/address'
import { migrate } from '@/lib/db/migrate'
import { postgresServer } from '@/test/postgres-server'
import { removeFolder, scratchFolder, startProduct } from '@/test/product'
import { type DatabaseKind, fallibleDatabase } from '../soak/database'

export interface Stage {
  url: string
  databaseUrl: string
  /** The launcher and, if there is one, the Postgres server. */
  pids: number[]
  dataFolder: string
}

export async function withProduct<T>(
  database: DatabaseKind,
  work: (stage: Stage) => Promise<T>,
  env: Record<string, string> = {},
): Promise<T> {
  const server = database === 'postgres' ? await postgresServer() : undefined
  try {
    const { url, run, dataFolder, stop } = await startProduct({ env: { ...env, DATABASE_URL: server?.url ?? '' } })
    const databaseUrl = server?.url ?? prepareAddress(dataFolder).url
    const pids = server ? [run.pid, server.pid()] : [run.pid]
    return await work({ url, databaseUrl, pids, dataFolder }).finally(stop)
  } finally {
    await server?.remove()
  }
}

export async function withEmptyStore<T>(kind: DatabaseKind, work: (databaseUrl: string) => Promise<T>): Promise<T> {
  const folder = scratchFolder()
  const database = await fallibleDatabase(kind, folder)
  try {
    await migrate(database.url)
    return await work(database.url)
  } finally {
    await database.remove()
    removeFolder(folder)
  }
}

/** Points this process's own `db()` at a store. */
export async function connectedTo<T>(databaseUrl: string, work: () => Promise<T>): Promise<T> {
  process.env.DATABASE_URL = databaseUrl
  try {
    return await work()
  } finally {
    await disconnect()
  }
}

/** An error's quick answer must never pass for a timing. */
export async function fetchOk(url: string, init?: RequestInit): Promise<Response> {
  const response = await fetch(url, init)
  if (!response.ok) throw new Error(`${url} answered ${response.status}: ${await response.text()}`)
  return response
}

export async function callApi<Answer>({ url }: Stage, path: string, init?: RequestInit): Promise<Answer> {
  return (await fetchOk(`${url}/api/v1${path}`, init)).json() as Promise<Answer>
}

/** Zero until the agent's first conversation has been stored. */
export async function countConversations(stage: Stage, agent: string): Promise<number> {
  const { items } = await callApi<List<AgentView>>(stage, '/agents?limit=500')
  if (!items.some(({ name }) => name === agent)) return 0
  return (await callApi<AgentSummary>(stage, `/agents/${agent}`)).conversations
}
