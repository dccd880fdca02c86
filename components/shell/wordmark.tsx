import Link from 'next/link'
import type { ReactNode } from 'react'

export function Wordmark(): ReactNode {
  return (
    <Link href="/" className="shrink-0 rounded font-serif text-2xl font-semibold tracking-[-0.01em]">
      Ethogram
    </Link>
  )
}
