import type { ReactNode } from 'react'
import { classes } from '@/components/ui/classes'
import type { Hit } from './hits'
import { SourcedQuote } from './sourced-quote'

interface Props {
  agent: string
  hit: Hit
  /** The sides of a divergence stand next to each other where there is room. */
  divergence: boolean
  length?: number
}

export function HitQuotes({ agent, hit, divergence, length }: Props): ReactNode {
  return (
    <div className="@container">
      <div className={classes('grid gap-x-6 gap-y-2', divergence && hit.spans.length > 1 && '@lg:grid-cols-2')}>
        {hit.spans.map((span) => (
          <SourcedQuote key={`${span.partId} ${span.start} ${span.end}`} agent={agent} span={span} length={length} />
        ))}
      </div>
    </div>
  )
}
