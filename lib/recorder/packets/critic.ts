import type { Ancestry, Testimony } from './ancestry'
import { compiles } from './compile'
import type { Ground } from './grounds'

const OWN_PRODUCER = /^\s*ethogram\s*(?::|$)/i

/** What is wrong with a turn taken alone. */
function faultOf({ record, provenance }: Testimony): Ground | null {
  if (!compiles(record)) return 'uncompiled'
  if (record.erased > 0) return 'erased'
  if (provenance.verdictProducers.some((producer) => OWN_PRODUCER.test(producer))) return 'own-verdict'
  if (!provenance.readable) return 'unreadable'
  if (provenance.dispatched.some((action) => action !== provenance.action)) return 'other-action'
  if (record.problems.length > 0) return 'lineage'
  if (record.state === 'not_observed' || !provenance.observed) return 'not-observed'
  if (record.state === 'unknown') return 'unreadable'
  return record.state === 'supported' || record.state === 'contradicted' ? null : 'inconclusive'
}

/** Any belief is refused, and not only the turn's own, or two beliefs could keep each other alive. */
function faultInAncestry(turn: Testimony, { named, found, circular, cutShort }: Ancestry): Ground | null {
  if ([turn, ...found].some(({ provenance }) => provenance.fromBelief)) return 'from-belief'
  if (circular) return 'circular'
  if (found.some(({ provenance }) => provenance.action === turn.provenance.action)) return 'from-same-action'
  const isSound = !cutShort && found.length === named.length && found.every((each) => faultOf(each) === null)
  return isSound ? null : 'untraceable'
}

/**
 * Where nothing checks an action's effect, its failures are contradicted and its successes are left unsettled.
 * To count the first and not the second would make one failure in a thousand a rate of 100%.
 */
function onlyReturnCounts({ record: { ok, expects } }: Testimony, fault: Ground): boolean {
  return (fault === 'inconclusive' || fault === 'not-observed') && ok === (expects !== 'failure')
}

/** Admits, rejects or quarantines a turn's packet. It goes by the record, and takes nothing on the compiler's word. */
export function criticise(turn: Testimony, ancestry: Ancestry): Ground {
  const fault = faultOf(turn)
  if (fault && !onlyReturnCounts(turn, fault)) return fault
  const settled = turn.record.state === 'contradicted' ? 'contradicted' : 'supported'
  return faultInAncestry(turn, ancestry) ?? (fault ? 'returned-as-expected' : settled)
}
