import type { ReactNode } from 'react'
import { formatCount, formatRate, plural } from '@/components/format/numbers'
import { classes } from '@/components/ui/classes'
import { Glyph } from '@/components/ui/glyph'
import type { ComparedPattern, Difference, Rate } from '@/lib/client/views/research'
import { formatInterval, formatPoints } from '../format'
import { RowTitle } from '../frame/row-title'
import { isClear } from './comparison-table'

const percent = (share: number): string => `${100 * share}%`

function RateLine({ group, rate, compared }: { group: string; rate: Rate; compared: boolean }): ReactNode {
  const label = `${formatCount(rate, 'in')} ${plural(rate.conversations, 'conversation')}, likely ${formatInterval(rate)}`
  return (
    <li
      title={`${group}: ${label}`}
      className={classes(
        'grid grid-cols-[minmax(0,1fr)_2.5rem_minmax(0,1fr)] items-center gap-x-2.5 text-caption',
        compared ? 'text-ink' : 'text-muted',
      )}
    >
      <span>{group}</span>
      <span className={classes('text-right tabular-nums', compared && 'font-semibold')}>{formatRate(rate)}</span>
      <span
        role="img"
        aria-label={label}
        className={classes('relative mx-1 h-3', compared ? 'text-exploring' : 'text-faded')}
      >
        <span className="absolute inset-x-0 top-1.5 h-px bg-line" />
        <span
          className="absolute top-1 h-1.25 rounded-full bg-current opacity-35"
          style={{ left: percent(rate.low), right: percent(1 - rate.high) }}
        />
        <span
          className={classes(
            'absolute top-0.5 -ml-1 size-2.25 rounded-full border',
            compared ? 'border-current bg-current' : 'border-current bg-paper',
          )}
          style={{ left: percent(rate.hits / rate.opportunities) }}
        />
      </span>
    </li>
  )
}

function Gap({ difference }: { difference: Difference | null }): ReactNode {
  if (!difference) return <p className="text-caption text-muted">Too few to compare</p>
  const clear = isClear(difference)
  return (
    <p className="flex flex-wrap items-baseline gap-x-2 text-caption text-muted">
      <b className="text-sm font-semibold text-ink tabular-nums">{formatPoints(difference.value)} points</b>
      <span className="tabular-nums">
        {formatPoints(difference.low)} to {formatPoints(difference.high)}
      </span>
      <span className={clear ? 'font-medium text-established' : undefined}>
        <Glyph shape={clear ? 'full' : 'dotted'} className="mr-1" />
        {clear ? 'beyond chance' : 'could be chance'}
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
      <ul>
        {groups.map((group, place) => {
          const rate = rates[place]
          const compared = difference?.between.includes(place) ?? false
          return rate && <RateLine key={group} group={group} rate={rate} compared={compared} />
        })}
      </ul>
    </li>
  )
}
