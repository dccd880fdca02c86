import type { ReactNode } from 'react'
import { formatNumber, plural } from '@/components/format/numbers'
import { capitalise } from '@/components/format/words'
import { Disclosure } from '@/components/ui/disclosure'
import type { ImportView } from '@/lib/client/api'

const SHOWN = 5

function Lines({ skipped }: Pick<ImportView, 'skipped'>): ReactNode {
  return (
    <ul className="text-caption">
      {skipped.map(({ where, reason }) => (
        <li key={`${where} ${reason}`} className="grid grid-cols-[5rem_minmax(0,1fr)] gap-3 py-1">
          <span className="text-muted tabular-nums">{capitalise(where)}</span>
          <span className="text-ink-soft">{reason}</span>
        </li>
      ))}
    </ul>
  )
}

export function SkippedLines({ view: { skipped, skippedCount } }: { view: ImportView }): ReactNode {
  if (skippedCount === 0) return null
  const unlisted = skippedCount - skipped.length

  return (
    <div className="mt-4 border-t pt-3">
      <p className="mb-1 font-medium text-fading">{plural(skippedCount, 'line')} skipped</p>
      <Lines skipped={skipped.slice(0, SHOWN)} />
      {skipped.length > SHOWN && (
        <Disclosure summary={`${formatNumber(skippedCount - SHOWN)} more`}>
          <Lines skipped={skipped.slice(SHOWN)} />
          {unlisted > 0 && <p className="text-caption text-muted">The last {formatNumber(unlisted)} are not listed.</p>}
        </Disclosure>
      )}
    </div>
  )
}
