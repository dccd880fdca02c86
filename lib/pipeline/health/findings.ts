// What is wrong, and what to do about it. The Health page and `ethogram doctor` say the same.
import type { Finding, HealthFacts, InstanceHealth } from '@/lib/client/views/health'
import { durationInWords, sizeInWords } from '@/lib/common/measures'
import { counted } from '@/lib/common/text'
import { LEAST_FREE_BYTES } from '@/lib/db/disk-space'

const LONG_WAIT_SECONDS = 600
const LOW_DISK_BYTES = 1e9
const NEARLY_SPENT = 0.9
const DAY_MS = 86_400_000
const LEVELS: Finding['level'][] = ['problem', 'warning', 'note']

const secondsSince = (instant: string, now: string): number => (Date.parse(now) - Date.parse(instant)) / 1000

function* aboutWork({ now, working, backlog, failingJobs, passes }: HealthFacts): Generator<Finding> {
  if (!working) {
    const advice = 'Conversations are stored, but not observed. Run `ethogram start`, or `ethogram worker` on a server.'
    yield { key: 'no-worker', level: 'problem', title: 'No worker is running', advice }
  }
  for (const { name, id, what, cause } of failingJobs.filter(({ retryAt }) => retryAt === null)) {
    const title = `${what} is parked (${cause})`
    const isImport = name === 'read-import'
    const advice = isImport
      ? 'The import has failed, and what it stored is kept. Import the file again for the rest.'
      : `Other work goes on. Look for ${id} in the log, and once the cause is mended, retry it on the Health page.`
    yield { key: `parked:${name}:${id}`, level: isImport ? 'warning' : 'problem', title, advice }
  }
  for (const { agent, next, state } of passes) {
    if (state !== 'overdue' || !next) continue
    const title = `The pass of ${agent} for ${next.day} is overdue by ${durationInWords(secondsSince(next.dueAt, now))}`
    const advice = working
      ? 'A pass waits until its day is observed. Look for a parked job, and for failed cycles on the Observer page.'
      : 'It runs as soon as a worker does, and missed days are caught up in order.'
    yield { key: `overdue:${agent}`, level: 'warning', title, advice }
  }
  if (working && backlog.longestWaitSeconds > LONG_WAIT_SECONDS) {
    const title = `A job has waited for ${durationInWords(backlog.longestWaitSeconds)}`
    const advice = 'A large import or a slow model can do this. If it lasts, add workers on a Postgres server.'
    yield { key: 'backlog', level: 'warning', title, advice }
  }
}

function* aboutSpend({ spend }: HealthFacts): Generator<Finding> {
  if (!spend || spend.usedToday === 0 || spend.usedToday < NEARLY_SPENT * spend.dailyTokens) return
  const advice = 'Model calls wait for midnight, and the built-in observer goes on. Raise the budget in Settings.'
  yield { key: 'budget', level: 'warning', title: 'Today’s token budget is all but spent', advice }
}

export function* aboutDisk(freeBytes: number | null): Generator<Finding> {
  if (freeBytes === null || freeBytes >= LOW_DISK_BYTES) return
  yield {
    key: 'disk',
    level: freeBytes < LEAST_FREE_BYTES ? 'problem' : 'warning',
    title: `The data folder’s disk has ${sizeInWords(freeBytes)} left`,
    advice: 'Make room on it. On a full disk, requests are answered with 503 until there is some.',
  }
}

function* aboutLives({ lifetimes }: InstanceHealth, now: string): Generator<Finding> {
  const within = (days: number, instant: string): boolean => secondsSince(instant, now) * 1000 < days * DAY_MS
  const versions = new Set(lifetimes.filter(({ state }) => state === 'running').map(({ version }) => version))
  const change = lifetimes.find(({ version, previousVersion }) => (previousVersion ?? version) !== version)
  if (versions.size > 1) {
    const title = `Workers are running different versions: ${[...versions].sort().join(', ')}`
    const advice = 'Their detectors may differ. Upgrade and restart the older ones.'
    yield { key: 'mixed-versions', level: 'warning', title, advice }
  } else if (change && within(1, change.startedAt)) {
    const title = `The version changed from ${change.previousVersion} to ${change.version}`
    const advice = 'If that was meant, there is nothing to do, and this warning goes after a day.'
    yield { key: 'version', level: 'warning', title, advice }
  }
  const lost = lifetimes.filter(({ state, seenAt }) => state === 'lost' && within(1, seenAt)).length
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

/** The gravest first. */
export function findingsOf(facts: HealthFacts): Finding[] {
  const { instance, now } = facts
  const findings = [...aboutWork(facts), ...aboutSpend(facts)]
  if (instance)
    findings.push(...aboutDisk(instance.store.freeBytes), ...aboutLives(instance, now), ...aboutFailures(instance))
  return findings.sort((first, second) => LEVELS.indexOf(first.level) - LEVELS.indexOf(second.level))
}
