// Labels come from closed lists and from errors' classes and codes. None is an agent's name or anyone's words.
import type { InstanceHealth, WorkspaceHealth } from '@/lib/client/views/health'

export type Sample = [value: number, labels?: Record<string, string>]

/** A name that ends in `_total` is a counter's. */
export type Metrics = Record<string, [help: string, ...samples: Sample[]]>

const seconds = (instant: string): number => Date.parse(instant) / 1000

export function ofInstance({ store, workers, starts, lifetimes, failures, refusals }: InstanceHealth): Metrics {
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

export function ofWorkspace({ backlog, failingJobs, passes, spend, organs, recorder }: WorkspaceHealth): Metrics {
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
    mirror_events_waiting: ['Recorder events that the mirror has yet to send.', [recorder.mirror?.waiting ?? 0]],
    mirror_failing: ['Whether the mirror’s last attempt failed.', [recorder.mirror?.problem ? 1 : 0]],
    recorder_refusals_total: [
      'Deliveries of recorder events that were refused.',
      ...recorder.refused.map(({ cause, count }): Sample => [count, { cause }]),
    ],
  }
}
