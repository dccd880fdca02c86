import type { EditionView } from '@/lib/client/api'
import type { Scope } from '@/lib/common/scope'
import { latestEdition } from './editions'

/** The edition as served for one conversation, named by the id that its sender uses. */
export function editionFor(
  scope: Scope,
  agentId: string,
  _conversation: string | null,
  _now: Date = new Date(),
): Promise<EditionView> {
  return latestEdition(scope, agentId)
}
