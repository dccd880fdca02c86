import type { ReactNode } from 'react'
import { plural } from '@/components/format/numbers'
import { useCalendar } from '@/components/format/use-calendar'
import type { Period } from '@/lib/client/views/research'
import { formatPeriod } from '../format'
import { daysIn, type Gaps } from './gaps'

const NAMED_PERIODS = 3

/** The same hatching as in a chart, for marks that are not drawn in SVG. */
export const HATCHED = 'bg-[repeating-linear-gradient(135deg,var(--color-fading-soft)_0_1px,transparent_1px_5px)]'

function Key({ swatch, children }: { swatch: string | false; children: ReactNode }): ReactNode {
  return (
    <span>
      {swatch && <span aria-hidden className={`mr-1.5 inline-block size-3 rounded-xs border align-[-2px] ${swatch}`} />}
      {children}
    </span>
  )
}

interface Props {
  gaps: Gaps
  drawn: boolean
  /** A day then counts if either of them was not observed on it. */
  ofSiblings: boolean
}

/** Says in words which periods were curated or not observed. Where the chart has them `drawn`, it is their key. */
export function GapNote({ gaps: { curated, unobserved }, drawn, ofSiblings }: Props): ReactNode {
  const calendar = useCalendar()
  function list(periods: Period[]): string {
    const named = periods.slice(0, NAMED_PERIODS).map((period) => formatPeriod(period, calendar))
    const more = periods.length - named.length
    return named.join(', ') + (more > 0 ? ` and ${more} more` : '')
  }
  return (
    <>
      {unobserved.length > 0 && (
        <Key swatch={drawn && 'bg-selected'}>
          {plural(daysIn(unobserved), 'day')} not observed{ofSiblings && ' for one or both'}: {list(unobserved)}
        </Key>
      )}
      {curated.length > 0 && <Key swatch={drawn && HATCHED}>Curated by deletion: {list(curated)}</Key>}
    </>
  )
}
