import type { ReactNode } from 'react'

/** Stands where words were until the retention period erased them. */
export function Expired({ children = 'This text has expired.' }: { children?: string }): ReactNode {
  return <span className="font-sans text-caption font-normal text-muted italic">{children}</span>
}
