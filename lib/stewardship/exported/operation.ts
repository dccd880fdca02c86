import type { Tables } from './table'

export const OPERATION = {
  WorkerHeartbeat: null,
} satisfies Partial<Tables>
