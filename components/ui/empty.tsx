import type { ReactNode } from 'react'

export function Empty({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <div className="py-6">
      <p className="font-serif text-statement text-ink-soft">{title}</p>
      <p className="mt-1 max-w-xl text-muted">{children}</p>
    </div>
  )
}
