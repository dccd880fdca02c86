// The shapes that the HTTP API answers with. Times are ISO 8601 in UTC; days are `YYYY-MM-DD` in the workspace's zone.

export type { Change } from '@/lib/common/change'
export type { List } from '@/lib/common/list'
export type * from './views/agents'
export type * from './views/conversations'
export type * from './views/counts'
export type * from './views/imports'
export type * from './views/observer'
export type * from './views/self-model'
export type * from './views/stewardship'

export interface ErrorBody {
  error: { code: string; message: string }
}
