import type { ReactNode } from 'react'

/** Leaves out each fact that has no value. */
export function Facts({ facts }: { facts: [label: string, value: ReactNode][] }): ReactNode {
  return (
    <dl className="grid grid-cols-[auto_minmax(0,1fr)] items-baseline gap-x-3 gap-y-1">
      {facts
        .filter(([, value]) => value)
        .map(([label, value]) => (
          <div key={label} className="contents">
            <dt className="text-xs/4.5 text-muted">{label}</dt>
            <dd dir="auto" className="wrap-anywhere text-ink-soft">
              {value}
            </dd>
          </div>
        ))}
    </dl>
  )
}
