import { Info, TriangleAlert } from 'lucide-react'
import type { ReactNode } from 'react'

export function Notice({ warning = false, children }: { warning?: boolean; children: ReactNode }): ReactNode {
  const Icon = warning ? TriangleAlert : Info
  return (
    <p role="note" className="mt-3 flex gap-2 rounded-lg bg-sunken px-3 py-2 text-caption text-ink-soft">
      <Icon aria-hidden className={`h-lh w-3.5 shrink-0 ${warning ? 'text-danger' : 'text-fading'}`} />
      <span className="min-w-0">{children}</span>
    </p>
  )
}
