import type { CSSProperties, ReactNode } from 'react'
import { useCalendar } from '@/components/format/use-calendar'
import type { Period } from '@/lib/client/views/research'
import { FirstFew } from './first-few'
import { HATCHED } from './gap-note'
import { daysIn, type Gaps } from './gaps'
import { RowTitle } from './row-title'

const SHOWN = 12
const COLUMNS = 'grid gap-x-6 sm:grid-cols-[minmax(0,2fr)_minmax(0,3fr)]'

export interface Lane {
  key: string
  title: string
  open: () => void
  /** `look` is the classes that draw it. */
  bars: (Period & { label: string; look: string })[]
}

function placeIn(span: Period, { from, to }: Period): CSSProperties {
  const percent = (period: Period): string => `${Math.max(0, (100 * (daysIn([period]) - 1)) / daysIn([span]))}%`
  return { left: percent({ from: span.from, to: from }), right: percent({ from: to, to: span.to }) }
}

function Track({ span, gaps, bars }: { span: Period; gaps: Gaps; bars: Lane['bars'] }): ReactNode {
  const shade = (periods: Period[], look: string): ReactNode =>
    periods.map((gap) => <span key={gap.from} className={`absolute inset-y-0 ${look}`} style={placeIn(span, gap)} />)
  return (
    <div role="img" aria-label={bars.map(({ label }) => label).join('; ')} className="relative min-h-6 overflow-hidden">
      {shade(gaps.unobserved, 'bg-selected/55')}
      {shade(gaps.curated, HATCHED)}
      {bars.map((bar) => (
        <span
          key={bar.label}
          title={bar.label}
          className={`absolute top-1/2 -translate-y-1/2 ${bar.look}`}
          style={placeIn(span, bar)}
        />
      ))}
    </div>
  )
}

export function Timeline({ span, gaps, lanes }: { span: Period; gaps: Gaps; lanes: Lane[] }): ReactNode {
  const calendar = useCalendar()
  return (
    <FirstFew items={lanes} count={SHOWN} noun="rows">
      {(shown) => (
        <>
          <ul>
            {shown.map(({ key, title, open, bars }) => (
              <li key={key} className={`${COLUMNS} border-b max-sm:pb-1`}>
                <div className="py-1">
                  <RowTitle onOpen={open}>{title}</RowTitle>
                </div>
                <Track span={span} gaps={gaps} bars={bars} />
              </li>
            ))}
          </ul>
          <div className={`${COLUMNS} mt-1 text-xs text-muted`}>
            <p className="flex justify-between sm:col-start-2">
              <span>{calendar.date(span.from)}</span>
              <span>{calendar.date(span.to)}</span>
            </p>
          </div>
        </>
      )}
    </FirstFew>
  )
}
