import type { ReactNode } from 'react'
import { classes } from '@/components/ui/classes'
import type { EvidenceView, QuotedSpan } from '@/lib/client/api'
import { withinArgument } from '@/lib/client/within-argument'
import { excerpt } from './excerpt'
import { Expired } from './expired'

interface Props {
  span: EvidenceView | QuotedSpan
  /** About how many characters to show. Without it, nothing is cut. */
  length?: number
}

/** Exact words, always as text. Only those that count as evidence are highlighted. */
export function Quote({ span, length }: Props): ReactNode {
  if (span.expired) return <Expired>The quote has expired.</Expired>
  const sentence = { before: '', after: '', ...span }
  const whole = span.partKind === 'tool_call' ? withinArgument(sentence) : sentence
  const { before, quote, after } = length ? excerpt(whole, length) : whole
  const counts = 'role' in span && span.role === 'self'
  const machine = span.partKind === 'tool_call' || span.partKind === 'tool_result'

  return (
    <q
      dir="auto"
      className={classes(
        'text-ink-soft',
        machine ? 'font-mono text-xs/5 [quotes:none]' : 'font-serif text-base/5.5 italic',
      )}
    >
      {before}
      {counts ? <mark className="rounded-xs bg-mark box-decoration-clone pt-0.5 text-inherit">{quote}</mark> : quote}
      {after}
    </q>
  )
}
