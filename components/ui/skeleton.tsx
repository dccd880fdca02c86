import type { ReactNode } from 'react'

const WIDTHS = ['w-3/5', 'w-2/5', 'w-1/2', 'w-2/3']

export function Skeleton({ label, rows = 3 }: { label: string; rows?: 1 | 2 | 3 | 4 }): ReactNode {
  return (
    <div role="status" aria-busy="true" className="motion-safe:animate-pulse">
      <span className="sr-only">{label}</span>
      {WIDTHS.slice(0, rows).map((width) => (
        <div key={width} className="space-y-2.5 py-4">
          <div className={`h-4 rounded bg-selected ${width}`} />
          <div className="h-2.5 w-1/3 rounded bg-selected/60" />
        </div>
      ))}
    </div>
  )
}
