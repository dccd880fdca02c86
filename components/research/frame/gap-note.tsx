import type { ReactNode } from 'react'
import { plural } from '@/components/format/numbers'
import { useCalendar } from '@/components/format/use-calendar'
import { formatPeriod } from '../format'
import { daysIn, type Gaps } from './gaps'

const NAMED_PERIODS = 3

/** The same hatching as in a chart, for marks that are not drawn in SVG. */
export const HATCHED = 'bg-[repeating-linear-gradient(135deg,var(--color-fading-soft)_0_1px,transparent_1px_5px)]'

function Key({ swatch, children }: { swatch: string; children: ReactNode }): ReactNode {
  return (
    <span>
      <span aria-hidden className={`mr-1.5 inline-block size-3 rounded-xs border align-[-2px] ${swatch}`} />
      {children}
    </span>
  )
}

/** Says in words which periods were curated or not observed, and is the key to their marks. */
export function GapNote({ gaps: { curated, unobserved } }: { gaps: Gaps }): ReactNode {
  const calendar = useCalendar()
  const named = curated.slice(0, NAMED_PERIODS).map((period) => formatPeriod(period, calendar))
  const more = curated.length - named.length
  return (
    <>
      {unobserved.length > 0 && <Key swatch="bg-selected">{plural(daysIn(unobserved), 'day')} not observed</Key>}
      {curated.length > 0 && (
        <Key swatch={HATCHED}>
          Curated by deletion: {named.join(', ')}
          {more > 0 && ` and ${more} more`}
        </Key>
      )}
    </>
  )
}
