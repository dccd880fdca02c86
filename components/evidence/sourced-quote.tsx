import type { ReactNode } from 'react'
import { facts } from '@/components/format/words'
import { classes } from '@/components/ui/classes'
import type { EvidenceView, QuotedSpan } from '@/lib/client/api'
import { QuoteLink } from './quote-link'
import { sourceOf } from './source'

interface Props {
  agent: string
  span: EvidenceView | QuotedSpan
  length?: number
  detail?: string
}

export function SourcedQuote({ agent, span, length, detail }: Props): ReactNode {
  const counts = 'role' in span && span.role === 'self'
  return (
    <figure className={classes('min-w-0 border-l-2 border-line-strong pl-2.5', !counts && 'border-dotted')}>
      <figcaption className="text-xs/4.5 text-muted">
        {facts(sourceOf(span, agent), detail, !counts && 'context only')}
      </figcaption>
      <QuoteLink span={span} length={length} />
    </figure>
  )
}
