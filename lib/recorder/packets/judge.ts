import type { ActionPattern } from '@/lib/patterns/action-patterns'
import { type Ancestry, type FindTurn, traceAncestry } from './ancestry'
import { compile, type RecordedTurn } from './compile'
import { criticise } from './critic'
import { GROUNDS, type Ground } from './grounds'
import { mispredictionsOf } from './mispredictions'
import type { PatternFor } from './naming'

export interface Judgement {
  ground: Ground
  restsOn: Ancestry['named']
  /** Null unless it was admitted. */
  admitted: { at: Date; opportunities: ActionPattern[]; hits: string[] } | null
}

const UNCOMPILED: Judgement = { ground: 'uncompiled', restsOn: [], admitted: null }

/** Takes one turn through the compiler and the critic and, if it is admitted, says what it counts for. */
export function judge(turn: RecordedTurn | undefined, find: FindTurn, patternFor: PatternFor): Judgement {
  const packet = turn && compile(turn)
  const testimony = packet && find(packet.lineage)
  if (!packet || !testimony) return UNCOMPILED

  const ancestry = traceAncestry(testimony, find)
  const ground = criticise(testimony, ancestry)
  if (GROUNDS[ground].decision !== 'admitted') return { ground, restsOn: ancestry.named, admitted: null }

  const { action } = testimony.provenance
  const { opportunities, hits } = mispredictionsOf(packet)
  const admitted = {
    at: new Date(testimony.record.at),
    opportunities: opportunities.map((kind) => patternFor(kind, action)),
    hits: hits.map((kind) => patternFor(kind, action).key),
  }
  return { ground, restsOn: ancestry.named, admitted }
}
