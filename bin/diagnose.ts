// What `ethogram doctor` finds. It makes no store, migrates none, and does none of the worker's jobs.
import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { localScope } from '@/lib/access/workspaces'
import type { Finding, HealthView } from '@/lib/client/views/health'
import { EthogramError } from '@/lib/common/errors'
import { durationInWords, sizeInWords } from '@/lib/common/measures'
import { OUTAGE_MESSAGES, outageOf } from '@/lib/common/outage'
import { counted } from '@/lib/common/text'
import { freeBytesIn } from '@/lib/db/disk-space'
import { countPendingMigrations } from '@/lib/db/migrate'
import { aboutDisk } from '@/lib/pipeline/health/findings'
import { readHealth } from '@/lib/pipeline/health/health'
import { version } from '../package.json'
import { dataFolderOf } from './data-folder'
import { type OpenDatabase, withUncheckedDatabase } from './database'
import { checkStore } from './store-identity'

export interface Diagnosis {
  /** What was checked and is in order. */
  sound: string[]
  findings: Finding[]
  /** Absent if the store could not be read. */
  health?: HealthView
}

const NOT_RUNNING: Finding = {
  key: 'not-running',
  level: 'note',
  title: 'Ethogram is not running',
  advice: 'Nothing is observed until it is. Run `ethogram start`.',
}

function soundFacts({ instance, backlog, passes, failingJobs, spend, working }: HealthView): string[] {
  const { store, workers = 0 } = instance ?? {}
  const free = store?.freeBytes ? `, with ${sizeInWords(store.freeBytes)} free` : ''
  const longest = backlog.waiting > 0 ? `, for ${durationInWords(backlog.longestWaitSeconds)} at most` : ''
  return [
    store && `Store ${store.id} takes ${sizeInWords(store.bytes)}${free}`,
    working && `${counted(workers, 'worker')} running; ${counted(backlog.waiting, 'job')} waiting${longest}`,
    failingJobs.every(({ retryAt }) => retryAt !== null) && 'No job is parked',
    passes.every(({ state }) => state !== 'overdue') && `No pass is overdue, among ${counted(passes.length, 'agent')}`,
    spend && `${counted(spend.usedToday, 'token')} used today, of ${spend.dailyTokens.toLocaleString('en')}`,
  ].filter((fact) => typeof fact === 'string')
}

async function examine(database: OpenDatabase, diagnosis: Diagnosis): Promise<void> {
  const { sound, findings } = diagnosis
  sound.push(database.embedded ? `The database in ${database.folder} opens` : 'The database of DATABASE_URL answers')
  await checkStore(database)
  const pending = await countPendingMigrations(database.url)
  if (pending > 0) {
    const title = `The store lacks ${counted(pending, 'migration')}, so nothing in it was checked`
    findings.push({
      key: 'migrations',
      level: 'warning',
      title,
      advice: 'Run `ethogram start`, which brings it up to date.',
    })
    return
  }
  const now = new Date()
  const health = await readHealth(await localScope(now), now, database.embedded ? database.folder : null)
  diagnosis.health = health
  sound.push(...soundFacts(health))
  // A server's database should always have a worker. An embedded one that had to be started is merely at rest.
  findings.push(...health.findings.map((each) => (each.key === 'no-worker' && database.child ? NOT_RUNNING : each)))

  const last = health.instance?.lifetimes[0]?.version ?? version
  if (last === version) return
  const title = `This is version ${version}, and the store was last run by ${last}`
  findings.push({
    key: 'own-version',
    level: 'warning',
    title,
    advice: 'Restart Ethogram on the version that you mean to use.',
  })
}

export async function diagnose(data: string | undefined): Promise<Diagnosis> {
  const diagnosis: Diagnosis = { sound: [`Ethogram ${version} on Node ${process.versions.node}`], findings: [] }
  const folder = process.env.DATABASE_URL ? null : dataFolderOf(data)
  if (folder && !existsSync(join(folder, 'postgres'))) {
    const hadOne = existsSync(join(folder, 'stores.json'))
    diagnosis.findings.push({
      key: 'no-store',
      level: hadOne ? 'problem' : 'note',
      title: hadOne ? `The database is gone from ${folder}` : `There is no store in ${folder}`,
      advice: hadOne
        ? 'Put its postgres folder back, restore a backup, or begin afresh with `ethogram start --accept-store new`.'
        : 'Run `ethogram start` to make one, or name another folder with --data.',
    })
    return diagnosis
  }
  try {
    await withUncheckedDatabase(data, (database) => examine(database, diagnosis))
  } catch (error) {
    const outage = outageOf(error)
    const advice = error instanceof EthogramError ? error.message : outage && OUTAGE_MESSAGES[outage]
    if (!advice) throw error
    diagnosis.findings.push({ key: 'store', level: 'problem', title: 'The store cannot be used', advice })
    if (folder) diagnosis.findings.push(...aboutDisk(freeBytesIn(folder)))
  }
  return diagnosis
}
