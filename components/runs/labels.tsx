import type { ReactNode } from 'react'
import { Glyph } from '@/components/ui/glyph'
import type { EpistemicState, RunOutcome } from '@/lib/client/views/recorder'
import { type Look, OUTCOME_LOOKS, STATE_LOOKS } from './looks'

export function Label({ look: { label, meaning, shape, text } }: { look: Look }): ReactNode {
  return (
    <span title={meaning} className={`font-semibold whitespace-nowrap ${text}`}>
      <Glyph shape={shape} className="mr-1.5" />
      {label}
    </span>
  )
}

export function StateLabel({ state }: { state: EpistemicState }): ReactNode {
  return <Label look={STATE_LOOKS[state]} />
}

export function OutcomeLabel({ outcome }: { outcome: RunOutcome }): ReactNode {
  return <Label look={OUTCOME_LOOKS[outcome]} />
}

/** A name that the agent's code chose: an action, a producer or an id. */
export function Name({ children }: { children: string }): ReactNode {
  return <bdi className="font-mono text-[0.92em] text-ink">{children}</bdi>
}

/** Enough of a hash to tell it from another by eye. */
export function ShortHash({ hash }: { hash: string }): ReactNode {
  return (
    <span title={hash} className="font-mono text-[0.92em]">
      {hash.slice(0, 12)}
    </span>
  )
}

/** Stands where the record has no words, and must not pass for them. */
export function Absent({ children }: { children: ReactNode }): ReactNode {
  return <span className="font-sans text-sm font-normal text-muted">{children}</span>
}
