import type { ReactNode } from 'react'

/** The name of a chart's row, which opens what is behind it. */
export function RowTitle({ onOpen, children }: { onOpen: () => void; children: ReactNode }): ReactNode {
  return (
    <button
      type="button"
      onClick={onOpen}
      className="min-h-6 text-left font-serif text-prose decoration-line-strong underline-offset-3 hover:underline"
    >
      {children}
    </button>
  )
}
