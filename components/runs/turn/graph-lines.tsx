import type { ReactNode } from 'react'
import { classes } from '@/components/ui/classes'
import type { Layout, Place } from './lay-out'

export const ROW_HEIGHT = 52
const LANE_WIDTH = 22
const MOST_SPREAD = 110
const MARGIN = 18

function spreadOf({ lanes }: Layout): number {
  return Math.min((lanes - 1) * LANE_WIDTH, MOST_SPREAD)
}

export function widthOf(layout: Layout): number {
  return spreadOf(layout) + 2 * MARGIN
}

interface Props {
  layout: Layout
  selected: string
  ancestry: Set<string>
  /** Ids of the events that lie outside the turn. */
  outside: Set<string>
}

export function GraphLines({ layout, selected, ancestry, outside }: Props): ReactNode {
  const x = ({ lane }: Place): number => MARGIN + (lane * spreadOf(layout)) / Math.max(1, layout.lanes - 1)
  const y = ({ row }: Place): number => (row + 0.5) * ROW_HEIGHT

  function pathOf(from: Place, to: Place): string {
    const bend = y(to) - ROW_HEIGHT / 2
    return `M${x(from)} ${y(from)}V${y(to) - ROW_HEIGHT}C${x(from)} ${bend} ${x(to)} ${bend} ${x(to)} ${y(to)}`
  }

  // Where two edges share a lane, the one that led to the selected event lies on top.
  const edges = layout.edges.toSorted((a, b) => Number(ancestry.has(a.to.id)) - Number(ancestry.has(b.to.id)))
  return (
    <svg
      aria-hidden="true"
      width={widthOf(layout)}
      height={layout.places.length * ROW_HEIGHT}
      strokeWidth="1.6"
      className="pointer-events-none absolute top-0 left-0"
    >
      {edges.map(({ from, to }) => (
        <path
          key={`${from.row} ${to.row}`}
          d={pathOf(from, to)}
          strokeDasharray={outside.has(from.id) ? '3 3' : undefined}
          className={classes('fill-none', ancestry.has(to.id) ? 'stroke-ink' : 'stroke-faded/50')}
        />
      ))}
      {layout.places.map((place) => (
        <circle
          key={place.id}
          cx={x(place)}
          cy={y(place)}
          r={place.id === selected ? 7 : 4.5}
          className={classes(
            ancestry.has(place.id) ? 'stroke-ink' : 'stroke-faded',
            ancestry.has(place.id) && !outside.has(place.id) ? 'fill-ink' : 'fill-paper',
          )}
        />
      ))}
    </svg>
  )
}
