import type { ReactNode } from 'react'
import { formatNumber, plural } from '@/components/format/numbers'
import { Disclosure } from '@/components/ui/disclosure'
import type { ImportView } from '@/lib/client/api'
import { countSkipped } from '@/lib/client/imports'
import { groupBy } from '@/lib/common/collections'
import { capitalise } from '@/lib/common/text'

const SHOWN_REASONS = 5
const SHOWN_PLACES = 3

type Reason = [reason: string, skips: ImportView['skipped']]

/** A place may begin with a file's name, whose letters must stay as they are. */
function placesOf(skips: ImportView['skipped']): string {
  const places = skips.map(({ where }) => where).join(' · ')
  return places.replace(/^(line|item|row) /, capitalise)
}

function Reasons({ reasons }: { reasons: Reason[] }): ReactNode {
  return (
    <ul className="text-caption wrap-anywhere">
      {reasons.map(([reason, skips]) => (
        <li key={reason} className="py-1">
          <p className="text-ink-soft">{reason}</p>
          {skips.length <= SHOWN_PLACES ? (
            <p className="text-muted">{placesOf(skips)}</p>
          ) : (
            <Disclosure summary={plural(skips.length, 'place')}>
              <p className="text-muted">{placesOf(skips)}</p>
            </Disclosure>
          )}
        </li>
      ))}
    </ul>
  )
}

export function SkippedItems({ view: { skipped, skippedCount } }: { view: ImportView }): ReactNode {
  if (skippedCount === 0) return null
  const reasons = [...groupBy(skipped, ({ reason }) => reason)]
  const unlisted = skippedCount - skipped.length

  return (
    <div className="mt-4 border-t pt-3">
      <p className="mb-1 font-medium text-fading">{countSkipped({ skipped, skippedCount })} skipped</p>
      <Reasons reasons={reasons.slice(0, SHOWN_REASONS)} />
      {reasons.length > SHOWN_REASONS && (
        <Disclosure summary={plural(reasons.length - SHOWN_REASONS, 'other reason')}>
          <Reasons reasons={reasons.slice(SHOWN_REASONS)} />
        </Disclosure>
      )}
      {unlisted > 0 && <p className="text-caption text-muted">The last {formatNumber(unlisted)} are not listed.</p>}
    </div>
  )
}
