import type { Day } from '@/lib/common/days'
import type { Scope } from '@/lib/common/scope'
import type { DeletedPattern } from '@/lib/observer/model/forget'

/** One item that a steward asked to delete, found and ready to be erased. */
export interface Erasure {
  /** The agents whose evidence it touches. */
  agentIds: string[]
  /** Days that bound that evidence. */
  days: Day[]
  /** Statements that go with it, and that a model may have been shown. */
  patterns?: DeletedPattern[]
  /** Must cope with the item having gone already, along with another of the same selection. */
  erase(): Promise<void>
}

/** Finds an item in the scope's workspace. Null if there is none. */
export type Finder = (scope: Scope, id: string, now: Date) => Promise<Erasure | null>
