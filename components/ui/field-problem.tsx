import { TriangleAlert } from 'lucide-react'
import type { ReactNode } from 'react'

export function FieldProblem({ id, children }: { id: string; children: string }): ReactNode {
  return (
    <p id={id} role="alert" className="mt-1.5 flex gap-1.5 text-caption font-medium text-danger">
      <TriangleAlert aria-hidden className="h-lh w-3.5 shrink-0" />
      {children}
    </p>
  )
}
