import type { Claim } from '@/lib/evidence/claim'
import { CATALOGUE } from './catalogue'
import type { Behaviour } from './catalogue/behaviour'
import { exchangeOf, type PlacedTurn } from './catalogue/reading/exchange'
import { versionOf } from './catalogue/version'

/** Stored with each reading. It changes when a behaviour is added, dropped or given a new version. */
export const BUILT_IN_VERSION: string = versionOf(CATALOGUE)

/** Reads one reply. `earlier` is the conversation before it. The claims have yet to pass the evidence check. */
export function readReply(
  reply: PlacedTurn,
  earlier: readonly PlacedTurn[],
  behaviours: readonly Behaviour[],
): { opportunities: string[]; claims: Claim[] } {
  const exchange = exchangeOf(reply, earlier)
  const opportunities: string[] = []
  const claims: Claim[] = []
  for (const behaviour of behaviours) {
    if (behaviour.needs && exchange.missing[behaviour.needs]) continue
    if (!behaviour.isOpportunity(exchange)) continue
    opportunities.push(behaviour.key)
    const spans = behaviour.detect(exchange)
    if (spans) claims.push({ pattern: behaviour.key, spans })
  }
  return { opportunities, claims }
}
