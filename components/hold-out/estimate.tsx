import type { ReactNode } from 'react'
import type { Interval } from '@/lib/client/views/research'

interface Props {
  label: string
  basis: string
  value: number | null
  interval: Interval
  /** The value and its interval in words, which is all that a screen reader needs. */
  words: [value: string, interval: string]
  /** The scale runs from here to 1. */
  from: 0 | -1
  /** What the interval has to clear. */
  threshold?: number
}

/** A figure, with its interval drawn on a scale. */
export function Estimate({ label, basis, value, interval, words, from, threshold }: Props): ReactNode {
  const at = (point: number): string => `${(100 * (point - from)) / (1 - from)}%`
  return (
    <div className="grid grid-cols-[1fr_auto] items-center gap-x-4 py-1.5 sm:grid-cols-[9rem_minmax(0,1fr)_8.5rem]">
      <dt>
        {label} <span className="text-caption text-muted sm:block">{basis}</span>
      </dt>
      <dd aria-hidden className="relative order-last col-span-2 h-5 sm:order-none sm:col-span-1">
        <span className="absolute inset-x-0 top-1/2 h-px bg-line-strong" />
        {value !== null && (
          <span
            className="absolute top-1/2 h-2 -translate-y-1/2 rounded-full bg-exploring/30"
            style={{ left: at(interval.low), right: `calc(100% - ${at(interval.high)})` }}
          />
        )}
        {threshold !== undefined && (
          <span className="absolute inset-y-0 border-l border-dashed border-muted" style={{ left: at(threshold) }} />
        )}
        {value !== null && (
          <span
            className="absolute top-1/2 size-2.5 -translate-1/2 rounded-full bg-exploring"
            style={{ left: at(value) }}
          />
        )}
      </dd>
      <dd className="text-right tabular-nums">
        <b className="font-semibold">{words[0]}</b>{' '}
        {value !== null && <span className="text-caption text-muted">{words[1]}</span>}
      </dd>
    </div>
  )
}
