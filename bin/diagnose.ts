// What `ethogram doctor` finds. It makes no store, migrates none, and does none of the worker's jobs.
import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { localUserIn } from '@/lib/access/workspaces'
import type { Finding } from '@/lib/client/views/health'
import { DEFAULT_WORKSPACE_ID } from '@/lib/common/default-workspace'
import { EthogramError } from '@/lib/common/errors'
import { sizeInWords } from '@/lib/common/measures'
import { OUTAGE_MESSAGES, outageOf } from '@/lib/common/outage'
import { counted } from '@/lib/common/text'
import { freeBytesIn } from '@/lib/db/disk-space'
import { countPendingMigrations } from '@/lib/db/migrate'
import { readSurvey, type Survey } from '@/lib/pipeline/health/health'
import { aboutDisk } from '@/lib/pipeline/health/instance-findings'
import { version } from '../package.json'
import { dataFolderOf } from './data-folder'
import { type OpenDatabase, withUncheckedDatabase } from './database'
import { checkStore } from './store-identity'

export interface Diagnosis {
  /** What was checked and is in order. */
  sound: string[]
  findings: Finding[]
  /** Absent if the store could not be read. */
  health?: Omit<Survey, 'findings'>
}

const NOT_RUNNING: Finding = {
  key: 'not-running',
  level: 'note',
  title: 'Ethogram is not running',
  advice: 'Nothing is observed until it is. Run `ethogram start`.',
}

function soundFacts({ instance: { store, workers }, workspaces }: Omit<Survey, 'findings'>): string[] {
  const free = store.freeBytes ? `, with ${sizeInWords(store.freeBytes)} free` : ''
  const waiting = workspaces.reduce((sum, { backlog }) => sum + backlog.waiting, 0)
  const failingJobs = workspaces.flatMap((each) => each.failingJobs)
  const passes = workspaces.flatMap((each) => each.passes)
  return [
    `Store ${store.id} takes ${sizeInWords(store.bytes)}${free}`,
    workers > 0 && `${counted(workers, 'worker')} running; ${counted(waiting, 'job')} waiting`,
    failingJobs.every(({ retryAt }) => retryAt !== null) && 'No job is parked',
    passes.every(({ state }) => state !== 'overdue') && `No pass is overdue, among ${counted(passes.length, 'agent')}`,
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
  const folder = database.embedded ? database.folder : null
  const { findings: found, ...health } = await readSurvey(localUserIn(DEFAULT_WORKSPACE_ID), new Date(), folder)
  diagnosis.health = health
  sound.push(...soundFacts(health))
  // A server's database should always have a worker. An embedded one that had to be started is merely at rest.
  findings.push(...found.map((each) => (each.key === 'no-worker' && database.child ? NOT_RUNNING : each)))

  const last = health.instance.lifetimes[0]?.version ?? version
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
