import type { ReactNode } from 'react'
import { formatCount, formatRate, plural } from '@/components/format/numbers'
import { classes } from '@/components/ui/classes'
import { Glyph, type Shape } from '@/components/ui/glyph'
import type { ComparedPattern, Difference, Interval, Rate } from '@/lib/client/views/research'
import { formatInterval, formatPoints } from '../format'
import { RowTitle } from '../frame/row-title'

const percent = (share: number): string => `${100 * share}%`

function IntervalBar({ rate, compared }: { rate: Rate; compared: boolean }): ReactNode {
  const count = `${formatCount(rate, 'in')} ${plural(rate.conversations, 'conversation')}`
  const label = `${count}, likely ${formatInterval(rate)}`
  return (
    <span
      role="img"
      aria-label={label}
      title={label}
      className={classes('relative mx-1 h-3', compared ? 'text-exploring' : 'text-faded')}
    >
      <span className="absolute inset-x-0 top-1.5 h-px bg-line" />
      <span
        className="absolute top-1 h-1.25 rounded-full bg-current opacity-35"
        style={{ left: percent(rate.low), right: percent(1 - rate.high) }}
      />
      <span
        className={classes(
          'absolute top-0.5 -ml-1 size-2.25 rounded-full border border-current',
          compared ? 'bg-current' : 'bg-paper',
        )}
        style={{ left: percent(rate.hits / rate.opportunities) }}
      />
    </span>
  )
}

function RateLine({ group, rate, compared }: { group: string; rate: Rate | null; compared: boolean }): ReactNode {
  return (
    <li className={classes('col-span-3 grid grid-cols-subgrid items-center', compared ? 'text-ink' : 'text-muted')}>
      <span>{group}</span>
      <span className={classes('text-right tabular-nums', compared && 'font-semibold')}>
        {rate ? formatRate(rate) : '–'}
      </span>
      {rate ? <IntervalBar rate={rate} compared={compared} /> : <span>not measured</span>}
    </li>
  )
}

function strengthOf(difference: Difference): { label: string; shape: Shape; look?: string } {
  const excludesZero = ({ low, high }: Interval): boolean => low > 0 || high < 0
  if (excludesZero(difference)) return { label: 'beyond chance', shape: 'full', look: 'font-medium text-established' }
  if (excludesZero(difference.unadjusted)) return { label: 'suggestive', shape: 'half', look: 'text-fading' }
  return { label: 'could be chance', shape: 'dotted' }
}

function Gap({ difference }: { difference: Difference | null }): ReactNode {
  if (!difference) return <p className="text-caption text-muted">Too few to compare</p>
  const { label, shape, look } = strengthOf(difference)
  return (
    <p className="flex flex-wrap items-baseline gap-x-2 text-caption text-muted">
      <b className="text-sm font-semibold text-ink tabular-nums">{formatPoints(difference.value)} points</b>
      <span className="tabular-nums">
        {formatPoints(difference.low)} to {formatPoints(difference.high)}
      </span>
      <span className={look}>
        <Glyph shape={shape} className="mr-1" />
        {label}
      </span>
    </p>
  )
}

interface Props {
  statement: string
  groups: string[]
  compared: ComparedPattern
  onOpen: () => void
}

export function ComparedRow({ statement, groups, compared: { rates, difference }, onOpen }: Props): ReactNode {
  return (
    <li className="grid items-center gap-x-8 gap-y-1.5 py-3 lg:grid-cols-[minmax(0,4fr)_minmax(0,5fr)]">
      <div>
        <RowTitle onOpen={onOpen}>{statement}</RowTitle>
        <Gap difference={difference} />
      </div>
      <ul className="grid grid-cols-[fit-content(58%)_2.25rem_minmax(0,1fr)] gap-x-2 text-caption">
        {groups.map((group, place) => (
          <RateLine
            key={group}
            group={group}
            rate={rates[place] ?? null}
            compared={difference?.between.includes(place) ?? false}
          />
        ))}
      </ul>
    </li>
  )
}
