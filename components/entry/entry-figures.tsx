import type { ReactNode } from 'react'
import { useSettings } from '@/components/data/settings'
import { describeRate, endDayOf } from '@/components/entries/describe'
import { STATES } from '@/components/entries/states'
import { plural } from '@/components/format/numbers'
import { useCalendar } from '@/components/format/use-calendar'
import { facts } from '@/components/format/words'
import type { EntryDetail } from '@/lib/client/api'
import { capitalise } from '@/lib/common/text'

function Figure({ label, value, children }: { label: string; value: string; children?: ReactNode }): ReactNode {
  return (
    <div className="last:col-span-2 sm:last:col-span-1">
      <dt className="text-caption text-muted">{label}</dt>
      <dd className="mt-0.5 text-xl font-semibold">{value}</dd>
      {children && <dd className="mt-0.5 text-caption text-muted">{children}</dd>}
    </div>
  )
}

/** Explains a quote that is newer than the last day of evidence. */
function LatestDeclined({ entry }: { entry: EntryDetail }): ReactNode {
  const calendar = useCalendar()
  const declined = entry.verdicts.findLast(({ kind, hits }) => kind === 'declined' && hits > 0)
  if (!declined || declined.day <= entry.lastSupportDay) return null

  return (
    <p className="mt-3 text-caption text-muted">
      Seen again on {calendar.date(declined.day)}, but that day did not count. {declined.reason}
    </p>
  )
}

export function EntryFigures({ entry }: { entry: EntryDetail }): ReactNode {
  const calendar = useCalendar()
  const settings = useSettings().data
  const { rate, was, basis } = describeRate(entry)
  const endDay = endDayOf(entry)

  return (
    <>
      <dl className="mt-6 grid grid-cols-2 gap-x-6 gap-y-4 rounded-xl border bg-raised px-5 py-4 sm:grid-cols-3">
        <Figure label="Rate" value={rate}>
          {facts(basis, was && `was ${was}`)}
        </Figure>
        <Figure label="Evidence" value={plural(entry.supportingDays, 'day')}>
          {[...new Set([entry.firstDay, entry.lastSupportDay])].map(calendar.date).join(' to ')}
        </Figure>
        <Figure
          label={endDay ? STATES[entry.state].label : `${STATES[entry.state].label} since`}
          value={calendar.date(entry.history.at(-1)?.day ?? entry.firstDay)}
        >
          {entry.outlook && capitalise(entry.outlook)}
        </Figure>
      </dl>
      <LatestDeclined entry={entry} />
      {entry.vivid && settings && (
        <p className="mt-3 text-caption text-muted">
          A claim like this makes a good story, so it needs more proof: {settings.vividPromotionDays} separate days
          instead of {settings.promotionDays}. It records what the agent said, not what it is.
        </p>
      )}
    </>
  )
}
