import type { Tables } from './table'

export const OPERATION = {
  Store: null,
  WorkerHeartbeat: null,
  Lifetime: null,
  Tally: null,
  FailingJob: null,
} satisfies Partial<Tables>
