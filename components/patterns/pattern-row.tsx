import Link from 'next/link'
import type { ReactNode } from 'react'
import { Allowed } from '@/components/access/allowed'
import { DeleteButton } from '@/components/deletion/delete-button'
import { StateLabel } from '@/components/entries/state-label'
import { formatNumber, formatRate } from '@/components/format/numbers'
import { useCalendar } from '@/components/format/use-calendar'
import { entryPath } from '@/components/shell/paths'
import { Button } from '@/components/ui/button'
import { classes } from '@/components/ui/classes'
import { Problem } from '@/components/ui/problem'
import { ROW } from '@/components/ui/row'
import { Tag } from '@/components/ui/tag'
import type { PatternListing } from '@/lib/client/patterns'
import { describePattern } from './describe'
import { useMute } from './queries'

function Standing({ entry }: Pick<PatternListing, 'entry'>): ReactNode {
  if (!entry) return <span className="text-caption text-muted">No entry</span>
  const current = entry.state === 'established' || entry.state === 'exploring'
  return (
    <>
      <span className={classes('block text-[1.0625rem]/6 font-semibold', !current && 'text-faded')}>
        {!current && <span className="text-xs font-normal">was </span>}
        {formatRate(entry)}
      </span>
      <span className="block text-xs/4.5 text-muted">
        <StateLabel state={entry.state} /> · {formatNumber(entry.hits)} of {formatNumber(entry.opportunities)}
      </span>
    </>
  )
}

export function PatternRow({ listing }: { listing: PatternListing }): ReactNode {
  const { pattern, statement, entry, mutedSince, origin } = listing
  const calendar = useCalendar()
  const mute = useMute(pattern)
  const action = mutedSince ? 'Unmute' : 'Mute'

  return (
    <li {...ROW} className="border-b py-3 last:border-b-0">
      <div className="flex flex-col gap-x-4 gap-y-1.5 sm:flex-row sm:items-center">
        <div className="min-w-0 flex-1">
          <div className="flex flex-wrap items-center gap-x-2">
            <h3 className={classes('font-serif text-statement', mutedSince && 'text-faded')}>
              {entry ? (
                <Link
                  href={entryPath(entry.id)}
                  className="rounded decoration-faded underline-offset-4 hover:underline"
                >
                  {statement}
                </Link>
              ) : (
                statement
              )}
            </h3>
            {mutedSince && <Tag>Muted since {calendar.day(mutedSince)}</Tag>}
          </div>
          <p className="mt-0.5 text-caption text-muted">{describePattern(listing, calendar)}</p>
        </div>
        <div className="flex items-center justify-between gap-4">
          <p className="sm:w-48 sm:text-right">
            <Standing entry={entry} />
          </p>
          <Allowed to="steward">
            <div className="flex w-28 items-center justify-end">
              {(origin === 'steward' || origin === 'proposed') && (
                <DeleteButton items={[{ kind: 'pattern', id: pattern }]} label={`Delete ${statement}`} />
              )}
              <Button
                variant="quiet"
                aria-label={`${action} ${statement}`}
                onClick={() => mute.isPending || mute.mutate(!mutedSince)}
              >
                {action}
              </Button>
            </div>
          </Allowed>
        </div>
      </div>
      {mute.error && <Problem title="Nothing was changed">{mute.error.message}</Problem>}
    </li>
  )
}

export function PatternList({ listings }: { listings: PatternListing[] }): ReactNode {
  return (
    <ul>
      {listings.map((listing) => (
        <PatternRow key={listing.pattern} listing={listing} />
      ))}
    </ul>
  )
}
