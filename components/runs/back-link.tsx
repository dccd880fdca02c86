import { ChevronLeft } from 'lucide-react'
import Link from 'next/link'
import type { ReactNode } from 'react'

export function BackLink({ href, children }: { href: string; children: ReactNode }): ReactNode {
  return (
    <Link href={href} className="mb-3 -ml-1 inline-flex gap-0.5 rounded text-muted hover:text-ink">
      <ChevronLeft aria-hidden className="h-lh w-4 shrink-0" />
      <span className="line-clamp-1">{children}</span>
    </Link>
  )
}
