import type { SpendView } from './models'
import type { MirrorView } from './recorder'

export type LifetimeKind = 'server' | 'worker' | 'command'

/** One worker's life, and the reboot that began it. */
export interface LifetimeView {
  id: string
  kind: LifetimeKind
  version: string
  /** Null for the first. */
  previousVersion: string | null
  startedAt: string
  seenAt: string
  /** For how long no worker had been seen. Null for the first. */
  downtimeSeconds: number | null
  /** A lost one ended without signing off. */
  state: 'running' | 'stopped' | 'lost'
}

export interface FailureCount {
  site: string
  /** What failed, in words. */
  what: string
  /** `database-lost`, `disk-full`, or an error's class and code. */
  cause: string
  lastDay: number
  total: number
  lastAt: string
}

export interface RefusalCount {
  cause: string
  lastDay: number
  total: number
}

/** For the instance's owner alone. */
export interface InstanceHealth {
  store: { id: string | null; createdAt: string | null; embedded: boolean; bytes: number; freeBytes: number | null }
  workers: number
  /** How many starts there have been, and how many of those lives ended without signing off. */
  starts: number
  lost: number
  /** The latest, newest first. */
  lifetimes: LifetimeView[]
  failures: FailureCount[]
  refusals: RefusalCount[]
}

export interface Backlog {
  /** Jobs that are due and that no worker has taken. */
  waiting: number
  running: number
  longestWaitSeconds: number
  /** Conversations. */
  toObserve: number
  toReplay: number
  forModel: number
  imports: number
}

export interface AgentPasses {
  agent: string
  last: { day: string; ranAt: string } | null
  /** Null while nothing awaits review. */
  next: { day: string; dueAt: string } | null
  state: 'idle' | 'scheduled' | 'catching-up' | 'paused' | 'overdue'
}

export interface FailingJobView {
  name: string
  /** The agent or import that it works on. */
  id: string
  what: string
  cause: string
  failures: number
  failedAt: string
  /** Null if it is parked. */
  retryAt: string | null
}

export interface CycleCounts {
  observer: 'built_in' | 'model'
  noted: number
  null: number
  quiet: number
  failed: number
}

/** Counted over the last `days` days. */
export interface Organs {
  days: number
  inquisitor: { quotes: number; rejected: number; events: number; turns: number; verifiedTurns: number }
  steward: { deletions: number }
  innerEye: { cycles: CycleCounts[]; causes: { cause: string; count: number }[]; lagSeconds: number }
}

/** Deliveries of events, each of which was refused whole. */
export interface RefusedEvents {
  cause: 'unreadable' | 'too-large' | 'deleted'
  count: number
  lastAt: string
}

export interface RecorderHealth {
  /** Null while it is off. */
  mirror: Pick<MirrorView, 'waiting' | 'lastSentAt' | 'problem'> | null
  refused: RefusedEvents[]
}

export interface Finding {
  key: string
  level: 'problem' | 'warning' | 'note'
  title: string
  /** What to do about it. */
  advice: string
}

export interface WorkspaceHealth {
  backlog: Backlog
  passes: AgentPasses[]
  failingJobs: FailingJobView[]
  /** Null if no model is connected and none has been used lately. */
  spend: SpendView | null
  organs: Organs
  recorder: RecorderHealth
  /** Turns that have passed the retention period, and are kept until they have been observed. */
  turnsPastRetention: number
}

export interface HealthView extends WorkspaceHealth {
  now: string
  working: boolean
  instance: InstanceHealth | null
  findings: Finding[]
}
