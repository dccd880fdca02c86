// Labels come from closed lists and from errors' classes and codes. None is an agent's name or anyone's words.
import { Counter, collectDefaultMetrics, Gauge, Registry } from 'prom-client'
import type { HealthView, InstanceHealth } from '@/lib/client/views/health'
import { perProcess } from '@/lib/common/per-process'
import { permit, type Scope } from '@/lib/common/scope'
import { readHealth } from './health'

type Sample = [value: number, labels?: Record<string, string>]

/** A name that ends in `_total` is a counter's. */
type Metrics = Record<string, [help: string, ...samples: Sample[]]>

const seconds = (instant: string): number => Date.parse(instant) / 1000

function ofInstance({ store, workers, starts, lifetimes, failures, refusals }: InstanceHealth): Metrics {
  const [latest] = lifetimes
  const ofLatest = (sample: (lifetime: NonNullable<typeof latest>) => Sample): Sample[] =>
    latest ? [sample(latest)] : []
  return {
    workers: ['Workers with a living heartbeat.', [workers]],
    starts_total: ['Starts of a worker.', [starts]],
    last_start_timestamp_seconds: [
      'When a worker last started, and its version.',
      ...ofLatest(({ startedAt, version }) => [seconds(startedAt), { version }]),
    ],
    last_downtime_seconds: [
      'For how long no worker had been seen before the last start.',
      ...ofLatest(({ downtimeSeconds }) => [downtimeSeconds ?? 0]),
    ],
    store_bytes: ['The size of the database.', [store.bytes]],
    disk_free_bytes: [
      'Room on the embedded database’s disk.',
      ...(store.freeBytes === null ? [] : [[store.freeBytes] satisfies Sample]),
    ],
    failures_total: [
      'Failures in all processes.',
      ...failures.map(({ site, cause, total }): Sample => [total, { site, cause }]),
    ],
    refusals_total: [
      'Requests that access control refused.',
      ...refusals.map(({ cause, total }): Sample => [total, { cause }]),
    ],
  }
}

function ofWorkspace({ backlog, failingJobs, passes, spend, organs, findings }: HealthView): Metrics {
  const parked = failingJobs.filter(({ retryAt }) => retryAt === null).length
  const lastPasses = passes.flatMap(({ last }) => (last ? [seconds(last.ranAt)] : []))
  return {
    jobs: [
      'Jobs by state.',
      [backlog.waiting, { state: 'waiting' }],
      [backlog.running, { state: 'running' }],
      [failingJobs.length - parked, { state: 'failing' }],
      [parked, { state: 'parked' }],
    ],
    job_longest_wait_seconds: ['How long the oldest due job has waited.', [backlog.longestWaitSeconds]],
    conversations_waiting: [
      'Conversations that an observer has yet to read.',
      [backlog.toObserve, { for: 'observer' }],
      [backlog.toReplay, { for: 'replay' }],
      [backlog.forModel, { for: 'model' }],
    ],
    observer_lag_seconds: ['How late the most overdue look is.', [organs.innerEye.lagSeconds]],
    agents: ['Agents.', [passes.length]],
    passes_overdue: ['Agents whose pass is overdue.', [passes.filter(({ state }) => state === 'overdue').length]],
    last_pass_timestamp_seconds: ['When a pass last ran, or 0.', [Math.max(0, ...lastPasses)]],
    recent_cycles: [
      `Cycles in the last ${organs.days} days.`,
      ...organs.innerEye.cycles.flatMap(({ observer, ...counts }) =>
        Object.entries(counts).map(([outcome, count]): Sample => [count, { observer, outcome }]),
      ),
    ],
    model_tokens_today: ['Tokens used today.', [spend?.usedToday ?? 0]],
    model_tokens_budget: ['The daily budget of tokens, or 0 with no model.', [spend?.dailyTokens ?? 0]],
    findings: [
      'What the Health page reports.',
      ...['problem', 'warning'].map(
        (level): Sample => [findings.filter((each) => each.level === level).length, { level }],
      ),
    ],
  }
}

function registryOf(metrics: Metrics): Registry {
  const registry = new Registry()
  for (const [name, [help, ...samples]] of Object.entries(metrics)) {
    if (samples.length === 0) continue
    const settings = {
      name: `ethogram_${name}`,
      help,
      labelNames: Object.keys(samples[0]?.[1] ?? {}),
      registers: [registry],
    }
    const metric = name.endsWith('_total') ? new Counter(settings) : new Gauge(settings)
    for (const [value, labels = {}] of samples) metric.inc(labels, value)
  }
  return registry
}

function processRegistry(): Registry {
  return perProcess('metrics', () => {
    const register = new Registry()
    collectDefaultMetrics({ register })
    return register
  })
}

export const METRICS_TYPE: string = Registry.PROMETHEUS_CONTENT_TYPE

/** Read from the database at each scrape, so that they cover every process and outlast restarts. */
export async function readMetrics(scope: Scope, now: Date): Promise<string> {
  permit(scope, 'instance')
  const health = await readHealth(scope, now)
  const metrics = { ...(health.instance && ofInstance(health.instance)), ...ofWorkspace(health) }
  return Registry.merge([registryOf(metrics), processRegistry()]).metrics()
}
