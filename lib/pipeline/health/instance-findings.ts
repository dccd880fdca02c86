import type { Finding, InstanceHealth } from '@/lib/client/views/health'
import { sizeInWords } from '@/lib/common/measures'
import { counted } from '@/lib/common/text'
import { LEAST_FREE_BYTES } from '@/lib/db/disk-space'
import { isWithinDay } from './findings'

const LOW_DISK_BYTES = 1e9

export function* aboutDisk(freeBytes: number | null): Generator<Finding> {
  if (freeBytes === null || freeBytes >= LOW_DISK_BYTES) return
  yield {
    key: 'disk',
    level: freeBytes < LEAST_FREE_BYTES ? 'problem' : 'warning',
    title: `The data folder’s disk has ${sizeInWords(freeBytes)} left`,
    advice: 'Make room on it. On a full disk, requests are answered with 503 until there is some.',
  }
}

function* aboutLives({ lifetimes }: InstanceHealth, now: Date): Generator<Finding> {
  const versions = new Set(lifetimes.filter(({ state }) => state === 'running').map(({ version }) => version))
  const change = lifetimes.find(({ version, previousVersion }) => (previousVersion ?? version) !== version)
  if (versions.size > 1) {
    const title = `Workers are running different versions: ${[...versions].sort().join(', ')}`
    const advice = 'Their detectors may differ. Upgrade and restart the older ones.'
    yield { key: 'mixed-versions', level: 'warning', title, advice }
  } else if (change && isWithinDay(change.startedAt, now)) {
    const title = `The version changed from ${change.previousVersion} to ${change.version}`
    const advice = 'If that was meant, there is nothing to do, and this warning goes after a day.'
    yield { key: 'version', level: 'warning', title, advice }
  }
  const lost = lifetimes.filter(({ state, seenAt }) => state === 'lost' && isWithinDay(seenAt, now)).length
  if (lost > 0) {
    const title = `${counted(lost, 'worker')} ended without signing off in the last day`
    const advice =
      'Nothing acknowledged is lost that way. If nobody killed one, check the machine’s memory and the log.'
    yield { key: 'lost', level: 'note', title, advice }
  }
}

function* aboutFailures({ failures }: InstanceHealth): Generator<Finding> {
  const recent = failures.filter(({ lastDay }) => lastDay > 0).toSorted((a, b) => b.lastDay - a.lastDay)
  const [commonest] = recent
  if (!commonest) return
  const count = recent.reduce((sum, { lastDay }) => sum + lastDay, 0)
  const advice: Record<string, string> = {
    'database-lost': 'Ethogram reconnected by itself. If it recurs, check the database’s server and the network.',
    'disk-full': 'Make sure that the database’s disk has room to spare.',
  }
  yield {
    key: 'failures',
    level: 'warning',
    title: `${counted(count, 'failure')} in the last day, most often: ${commonest.what} (${commonest.cause})`,
    advice:
      advice[commonest.cause] ??
      (commonest.site === 'model'
        ? 'Test the model’s connection in Settings.'
        : `The log’s lines with "site":"${commonest.site}" say where.`),
  }
}

export function aboutInstance(instance: InstanceHealth, now: Date): Finding[] {
  return [...aboutDisk(instance.store.freeBytes), ...aboutLives(instance, now), ...aboutFailures(instance)]
}
