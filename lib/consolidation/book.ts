import type { Scope } from '@/lib/common/scope'
import type { Agent } from '@/lib/conversations/agents'
import { loadPatterns } from '@/lib/observer/patterns'
import { loadAmendments } from '@/lib/patterns/amendment-store'
import type { PatternBook } from '@/lib/patterns/pattern-book'

/** The patterns as they stand for one agent. What the model proposed on its nights does not touch its siblings. */
export async function loadBook(scope: Scope, agent: Pick<Agent, 'id'>): Promise<PatternBook> {
  return (await loadPatterns(scope)).amendedBy(await loadAmendments(scope, agent.id))
}
