import type { ReactNode } from 'react'

export function Tag({ children }: { children: ReactNode }): ReactNode {
  return (
    <span className="inline-block shrink-0 rounded border border-line-strong px-1.5 font-sans text-xs/4.5 font-normal whitespace-nowrap text-muted">
      {children}
    </span>
  )
}
