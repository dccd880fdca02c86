import type { ReactNode } from 'react'
import { formatNumber, formatRate } from '@/components/format/numbers'
import { nameOfSide, type Side } from './opposites'
import { STATES } from './states'

/** The lead is solid and its opposite is outlined. What is left of the track is the replies that did neither. */
export function SplitBar({ sides }: { sides: Side[] }): ReactNode {
  return (
    <span aria-hidden className="flex h-1.5 justify-between gap-0.5 rounded-full bg-line">
      {sides.map(({ pattern, hits, opportunities, state }, place) => {
        const colour = state ? STATES[state].colour : 'var(--color-faded)'
        const width = `${(100 * hits) / Math.max(opportunities, 1)}%`
        const style = { width, borderColor: colour, background: place === 0 ? colour : 'var(--color-paper)' }
        return <span key={pattern} className="rounded-full border" style={style} />
      })}
    </span>
  )
}

/** Two opposite habits as one figure, out of the opportunities that they share. */
export function Split({ sides }: { sides: [Side, Side] }): ReactNode {
  const [lead, other] = sides
  return (
    <>
      {sides.map((side) => (
        <span key={side.pattern} className="block text-caption text-ink-soft">
          {nameOfSide(side)} <span className="text-[1.0625rem]/5.5 font-semibold text-ink">{formatRate(side)}</span>
          {side === lead && <span className="sr-only">, </span>}
        </span>
      ))}
      <span className="my-1 block">
        <SplitBar sides={sides} />
      </span>
      <span className="block text-xs/4.5 text-muted">
        {formatNumber(lead.hits)} and {formatNumber(other.hits)} of {formatNumber(lead.opportunities)}{' '}
        {lead.opportunityLabel}
      </span>
    </>
  )
}
