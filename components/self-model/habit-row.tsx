import Link from 'next/link'
import type { ReactNode } from 'react'
import type { RateWords } from '@/components/entries/describe'
import type { Side } from '@/components/entries/opposites'
import { Split } from '@/components/entries/split'
import { QuoteLink } from '@/components/evidence/quote-link'
import { classes } from '@/components/ui/classes'
import { ROW } from '@/components/ui/row'
import type { EvidenceView } from '@/lib/client/api'

interface Props extends RateWords {
  href: string
  statement: string
  quote: EvidenceView | null
  /** Takes the place of the quote, for a habit that came from the flight recorder. */
  turn?: ReactNode
  faded?: boolean
  strip?: ReactNode
  /** Takes the place of the rate, for a habit that shares the row with its opposite. */
  split?: [Side, Side]
  controls?: ReactNode
  /** Small print under the quote. */
  children?: ReactNode
}

function Rate({ rate, was, basis, faded }: Props): ReactNode {
  return (
    <>
      <span className={classes('block text-[1.0625rem]/6 font-semibold', faded && 'text-faded')}>
        {rate} {was && <span className="text-xs font-normal text-muted">was {was}</span>}
      </span>
      <span className="block text-xs/4.5 text-muted">{basis}</span>
    </>
  )
}

/** What a reply left out or went against, without which its quote would make no sense. */
function Against({ span }: { span: EvidenceView }): ReactNode {
  return (
    <span className="block">
      <span className="text-caption text-muted">{span.partKind === 'tool_result' ? 'After' : 'After thinking'}</span>{' '}
      <QuoteLink span={{ ...span, role: 'context' }} length={80} />
    </span>
  )
}

export function HabitRow(props: Props): ReactNode {
  const { href, statement, quote, turn, faded, strip, split, controls, children } = props
  return (
    <li
      {...ROW}
      className="@container relative isolate border-b last:border-b-0 before:absolute before:-inset-x-3 before:inset-y-0 before:-z-10 before:rounded-lg before:transition-colors hover:before:bg-sunken motion-safe:animate-appear"
    >
      <div className="flex flex-col gap-x-4 gap-y-2 py-3 @2xl:flex-row @2xl:items-center">
        <div className="min-w-0 flex-1 space-y-0.5">
          <div className="flex justify-between gap-2">
            <h3 className={classes('font-serif text-statement', faded && 'text-faded')}>
              {/* The link stretches over the row, while its name stays just the statement. */}
              <Link href={href} className="rounded after:absolute after:inset-0">
                {statement}
              </Link>
            </h3>
            {controls}
          </div>
          {quote && (
            <p
              className={classes(faded && '[--color-ink-soft:var(--color-muted)] [--color-mark:var(--color-selected)]')}
            >
              {quote.against && <Against span={quote.against} />}
              <QuoteLink span={quote} length={110} />
            </p>
          )}
          {turn && <p className={classes(faded && '[--color-ink-soft:var(--color-muted)]')}>{turn}</p>}
          {children && <div className="pt-0.5 text-caption text-muted">{children}</div>}
        </div>
        <div className="flex items-center justify-between gap-4">
          <p className={classes('min-w-0 @2xl:text-right', strip ? '@2xl:w-36' : '@2xl:w-60')}>
            {split ? <Split sides={split} /> : <Rate {...props} />}
          </p>
          {strip && <div className="w-1/2 max-w-63 shrink-0 @2xl:w-42 @3xl:w-63">{strip}</div>}
        </div>
      </div>
    </li>
  )
}
