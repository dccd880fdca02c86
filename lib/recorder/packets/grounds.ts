import type { Admission } from '@/lib/client/views/packets'

/** The critic's reasons. None quotes the record, so none has to be erased with it. */
export const GROUNDS = {
  supported: { decision: 'admitted', reason: 'The prediction was checked against what happened, and held.' },
  contradicted: { decision: 'admitted', reason: 'The prediction was checked against what happened, and did not hold.' },
  'returned-as-expected': {
    decision: 'admitted',
    reason: 'The action returned as expected, and only that counts: its effect was not settled either way.',
  },

  uncompiled: { decision: 'rejected', reason: 'The turn is no longer closed and verified.' },
  erased: { decision: 'rejected', reason: 'Part of the turn was erased, so it counts neither way.' },
  'own-verdict': {
    decision: 'rejected',
    reason: 'Its verdict was issued in Ethogram’s own name, and a self-model cannot vouch for itself.',
  },
  'other-action': {
    decision: 'rejected',
    reason: 'The action that was dispatched is not the one on the ticket, so the prediction was never tested.',
  },
  'from-belief': {
    decision: 'rejected',
    reason: 'Its verdict derives from a belief, and a belief is no evidence for itself or for another.',
  },
  circular: { decision: 'rejected', reason: 'Its verdict derives from verdicts that derive from one another.' },
  'from-same-action': {
    decision: 'rejected',
    reason: 'Its verdict derives from another try of the same action, which would count one outcome twice.',
  },

  lineage: { decision: 'quarantined', reason: 'The turn’s lineage has a problem, so it is unclear what was tested.' },
  unreadable: {
    decision: 'quarantined',
    reason: 'Its ticket or its verdict could not be read, so it counts neither way.',
  },
  'not-observed': { decision: 'quarantined', reason: 'The outcome was not observed, which is no failure.' },
  inconclusive: { decision: 'quarantined', reason: 'The verdict does not settle whether the prediction held.' },
  untraceable: {
    decision: 'quarantined',
    reason: 'Its verdict derives from a turn that is missing or is itself no evidence, or from too many to follow.',
  },
} as const satisfies Record<string, { decision: Admission; reason: string }>

export type Ground = keyof typeof GROUNDS

export function isGround(key: string | null): key is Ground {
  return key !== null && Object.hasOwn(GROUNDS, key)
}
