import type { LearningPacket } from '@/lib/client/views/packets'
import type { DecisionRecord } from '@/lib/client/views/recorder'

export interface RecordedTurn {
  run: string
  record: DecisionRecord
  afterstateHash: string | null
  source: LearningPacket['lineage']['sourceBinding']
}

const ADVISORY = Object.freeze({ advisoryOnly: true, motorAuthority: false, durableMemoryAuthority: false } as const)

export function compiles({ closed, verified }: DecisionRecord): boolean {
  return closed && verified
}

export function whyNoPacket({ closed, verified }: DecisionRecord): string {
  const lack = closed ? 'is not verified' : verified ? 'has not closed' : 'is neither closed nor verified'
  return `Only a closed, verified turn becomes a packet, and this one ${lack}.`
}

/** Restates a turn as a packet. It judges nothing: that is for the critic. */
export function compile({ run, record, afterstateHash, source }: RecordedTurn): LearningPacket | null {
  if (!compiles(record)) return null
  return {
    lineage: { sourceBinding: source, run, turn: record.turn, decisionRecordDigest: record.digest },
    intervention: {
      candidateRef: record.witnesses.ticket,
      mechanismFamily: record.action,
      executedActionDigest: record.actionDigest,
    },
    prediction: { expectedEffect: record.expected, expects: record.expects, falsifier: record.falsifier },
    reality: { sealedAfterstateDigest: afterstateHash, semanticDelta: record.happened },
    verdicts: {
      dynamics: record.ok === null ? 'unknown' : record.ok ? 'succeeded' : 'failed',
      goal: record.state,
      terminal: record.ending,
    },
    authority: ADVISORY,
  }
}
