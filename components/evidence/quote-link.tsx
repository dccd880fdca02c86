import Link from 'next/link'
import type { ComponentProps, ReactNode } from 'react'
import { spanPath } from '@/components/transcript/span-path'
import { Quote } from './quote'

/** A quote that opens the transcript at its words. */
export function QuoteLink({ span, length }: ComponentProps<typeof Quote>): ReactNode {
  return (
    <Link
      href={spanPath(span)}
      // A feed holds hundreds of these, and few are followed.
      prefetch={false}
      title="Open in the conversation"
      className="relative rounded-xs decoration-faded underline-offset-4 hover:underline"
    >
      <Quote span={span} length={length} />
    </Link>
  )
}
