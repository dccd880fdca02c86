// The lines of a pack, as docs/packs.md describes them. Each is canonical JSON.
import type { Checkpoint, DecisionRecord, RunOutcome } from '@/lib/client/views/recorder'
import { linkOf } from '../chain'
import { canonical } from '../hashing'
import type { Salted, SealedEvent } from '../seal'
import { projectSnapshot, type RunEvidence } from '../snapshot/project'

/** What a pack claims about its events, and a verifier works out again. */
export interface Claims {
  agent: string
  records: readonly DecisionRecord[]
  outcome: RunOutcome
  evidence: RunEvidence
}

function opened(name: 'payload' | 'frame', content: Salted | null): object {
  return content ? { [name]: JSON.parse(content.json), [`${name}Salt`]: content.salt } : {}
}

export function eventLine(event: SealedEvent): string {
  const content = { ...opened('payload', event.payload), ...opened('frame', event.frame) }
  return canonical({ kind: 'event', ...linkOf(event), hash: event.hash, ...content })
}

export function checkpointLine({ length, head }: Checkpoint): string {
  return canonical({ kind: 'checkpoint', length, head })
}

/** The snapshot is the agent as this run alone shows it, since a pack holds nothing from which to work out more. */
export function claimLines({ agent, records, outcome, evidence }: Claims): { about: string; line: string }[] {
  const snapshot = projectSnapshot({ agent, runs: [evidence], supersedes: null, mirrored: false })
  return [
    ...records.map(({ turn, live, verified, closed, state, digest }) => {
      return { about: `turn ${turn}`, line: canonical({ kind: 'turn', turn, live, verified, closed, state, digest }) }
    }),
    { about: 'the outcome', line: canonical({ kind: 'outcome', outcome }) },
    { about: 'the snapshot', line: canonical({ kind: 'snapshot', snapshot }) },
  ]
}
