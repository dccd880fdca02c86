// The stores that releases have left in this folder, each as a backup and as a packed data folder.
import { execFileSync } from 'node:child_process'
import { readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { brotliCompressSync, brotliDecompressSync, constants } from 'node:zlib'
import { Child } from '@/bin/child'
import { prepareAddress } from '@/lib/db/embedded/address'
import { withSession } from '@/lib/db/session'
import { storeDigest } from '@/test/store-digest'

const HERE = fileURLToPath(new URL('.', import.meta.url))

/** What the store held when it was written. */
export interface Contents {
  token: string
  rows: Record<string, number>
  /** These are of the agent ada. */
  conversations: Record<string, string[]>
  entries: Record<string, string>
  run: { name: string; head: string }
}

export const keptReleases = (): string[] => readdirSync(HERE).filter((name) => /^\d/.test(name))

export function keptStore(release: string) {
  const folder = join(HERE, release)
  const [backup, packed, contents] = ['store.backup', 'data.tar.br', 'contents.json'].map((name) => join(folder, name))
  return { folder, backup, packed, contents }
}

/** The window is wide because Postgres's files repeat one another. */
export function pack(dataFolder: string, file: string): void {
  const flags = ['--owner=0', '--group=0', '--numeric-owner', '--exclude=socket', '--exclude=lock-*']
  const archive = execFileSync('tar', ['-cf', '-', ...flags, '-C', dataFolder, '.'], { maxBuffer: 2 ** 30 })
  const params = { [constants.BROTLI_PARAM_QUALITY]: 9, [constants.BROTLI_PARAM_LGWIN]: 24 }
  writeFileSync(file, brotliCompressSync(archive, { params }))
}

export function unpack(file: string, dataFolder: string): void {
  execFileSync('tar', ['-xf', '-', '-C', dataFolder], { input: brotliDecompressSync(readFileSync(file)) })
}

/** Serves a data folder's database with no worker, so that nothing in it changes meanwhile. */
export async function withFolder<T>(dataFolder: string, work: (url: string) => Promise<T>): Promise<T> {
  const child = new Child('database', [dataFolder])
  try {
    await child.ready
    return await work(prepareAddress(dataFolder).url)
  } finally {
    await child.stop()
  }
}

/** Heartbeats are left out, since a restore drops them. */
export async function rowCounts(url: string): Promise<Record<string, number>> {
  const { WorkerHeartbeat: _, ...tables } = await storeDigest(url)
  return Object.fromEntries(Object.entries(tables).map(([name, { rows }]) => [name, rows]))
}

/** Sets every address that a worker would call, and the folder that it would follow. */
export function pointAt(url: string, server: string, watched: string): Promise<void> {
  return withSession(url, async (client) => {
    await client.query(`UPDATE "ModelConnection" SET server = server || jsonb_build_object('url', $1::text)`, [server])
    for (const table of ['Upstream', 'Mirror']) await client.query(`UPDATE "${table}" SET url = $1`, [server])
    await client.query('UPDATE "WatchedFolder" SET path = $1', [watched])
  })
}
