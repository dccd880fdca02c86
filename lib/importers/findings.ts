import type { IncomingConversation } from '@/lib/conversations/incoming'
import type { Skipped } from './items'

/** What comes of reading one file. `tick` lets the caller report progress or stop while a long file gives nothing. */
export type Finding =
  | { format: { key: string; label: string }; details?: string[] }
  | { conversation: IncomingConversation }
  | { skipped: Skipped }
  | 'tick'
