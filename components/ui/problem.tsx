import { TriangleAlert } from 'lucide-react'
import type { ReactNode } from 'react'
import { Button } from './button'

interface Props {
  title: string
  children: ReactNode
  onRetry?: () => void
}

export function Problem({ title, children, onRetry }: Props): ReactNode {
  return (
    <div role="alert" className="my-3 flex gap-2.5 rounded-lg border border-danger/30 bg-danger/5 p-3.5">
      <TriangleAlert aria-hidden className="h-lh w-4 shrink-0 text-danger" />
      <div className="min-w-0">
        <p className="font-medium text-danger">{title}</p>
        <p className="mt-0.5 text-ink-soft">{children}</p>
        {onRetry && (
          <Button className="mt-3" onClick={onRetry}>
            Try again
          </Button>
        )}
      </div>
    </div>
  )
}
