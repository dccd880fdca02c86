import type { EntryState } from './self-model'

/** What a deletion or a change of settings does to the latest entry of one pattern. Null means that there is none. */
export interface EntryChange {
  agent: string
  pattern: string
  statement: string
  before: EntryState | null
  after: EntryState | null
}

export type DeletableKind =
  | 'note'
  | 'probe'
  | 'cycle'
  | 'verdict'
  | 'entry'
  | 'pattern'
  | 'turn'
  | 'conversation'
  | 'payload'
  | 'run'
  | 'import'
  | 'agent'
  | 'workspace'

/** The workspace needs no id, and a pattern's is its key. */
export interface Deletable {
  kind: DeletableKind
  id?: string
}

/** How many items of each kind went. Kinds with none are left out. */
export type DeletedCounts = Partial<Record<Exclude<DeletableKind, 'import' | 'workspace'>, number>>

/** The preview of a deletion, and afterwards its receipt. */
export interface DeletionReceipt {
  /** Its id in the stewardship log. Null in a preview. */
  id: string | null
  counts: DeletedCounts
  changes: EntryChange[]
}

/** A line of the stewardship log. It holds no content. */
export interface DeletionRecord {
  id: string
  actor: string
  at: string
  /** What was asked for; `selection` if that was of several kinds. `expiry` is one day's work of the retention period. */
  kind: DeletableKind | 'selection' | 'expiry'
  counts: DeletedCounts
}

/** The text that a retention period would erase now. */
export interface Expiring {
  /** The last day that is too old. */
  through: string
  turns: number
  conversations: number
  /** How many of the turns must first be observed. */
  waiting: number
  /** Of recorded runs. */
  payloads: number
}

export interface SettingsPreview {
  changes: EntryChange[]
  /** Null unless the change sets a retention period. */
  expiring: Expiring | null
}
