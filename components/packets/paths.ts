import { agentPath, observerPath } from '@/components/shell/paths'
import { isActionKey } from '@/lib/client/action-key'

export function packetsPath(agent: string, filter?: { pattern: string; outcome?: 'hit' } | { run: string }): string {
  return `${agentPath(agent)}/packets${filter ? `?${new URLSearchParams(filter)}` : ''}`
}

/** Where the evidence for a pattern is, before it has an entry to open. */
export function evidencePath(agent: string, { pattern }: { pattern: string }): string {
  return isActionKey(pattern) ? packetsPath(agent, { pattern, outcome: 'hit' }) : observerPath(agent, { pattern })
}
