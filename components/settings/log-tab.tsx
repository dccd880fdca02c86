import { useQueryState } from 'nuqs'
import type { ReactNode } from 'react'
import { useDeletions } from '@/components/data/deletions'
import { describeCounts } from '@/components/deletion/describe'
import { KINDS } from '@/components/deletion/kinds'
import { useCalendar } from '@/components/format/use-calendar'
import { classes } from '@/components/ui/classes'
import { Empty } from '@/components/ui/empty'
import { LoadMore } from '@/components/ui/load-more'
import { Loaded } from '@/components/ui/loaded'
import { Section } from '@/components/ui/section'
import { Tag } from '@/components/ui/tag'
import type { DeletionRecord } from '@/lib/client/api'
import { capitalise } from '@/lib/common/text'

function subjectOf({ kind, counts }: DeletionRecord): string {
  if (kind === 'workspace') return 'everything'
  if (kind === 'expiry') return 'old text'
  if (kind === 'selection') return 'a selection'
  if (kind === 'import') return 'an import'
  const { one, many } = KINDS[kind]
  return (counts[kind] ?? 1) > 1 ? many : `${/^[aeiou]/.test(one) ? 'an' : 'a'} ${one}`
}

function detailOf({ kind, counts }: DeletionRecord): string {
  if (kind === 'expiry') return `the words of ${describeCounts(counts)}`
  return describeCounts(counts) || 'nothing was left to remove'
}

function LogLine({ record, pointedAt }: { record: DeletionRecord; pointedAt: boolean }): ReactNode {
  const calendar = useCalendar()
  return (
    <li
      data-row
      tabIndex={-1}
      aria-current={pointedAt}
      className={classes('flex gap-4 border-b px-2.5 py-3 -outline-offset-2', pointedAt && 'bg-selected/50')}
    >
      <div className="min-w-0 flex-1">
        <p className="font-medium">
          {capitalise(record.actor)} deleted {subjectOf(record)} {pointedAt && <Tag>your receipt</Tag>}
        </p>
        <p className="mt-0.5 text-muted">{capitalise(detailOf(record))}</p>
      </div>
      <time dateTime={record.at} className="shrink-0 text-caption/5 text-muted tabular-nums">
        {calendar.dateAndTime(record.at)}
      </time>
    </li>
  )
}

export function LogTab(): ReactNode {
  const query = useDeletions()
  const [pointedId] = useQueryState('deletion')
  return (
    <Section title="Deletion log" gloss="who deleted what kind of thing, and when; never the words themselves">
      <Loaded query={query} what="the log">
        {(records) =>
          records.length > 0 ? (
            <ul>
              {records.map((record) => (
                <LogLine key={record.id} record={record} pointedAt={record.id === pointedId} />
              ))}
            </ul>
          ) : (
            <Empty title="Nothing has been deleted">Each deletion leaves one line here.</Empty>
          )
        }
      </Loaded>
      <LoadMore list={query}>Show earlier deletions</LoadMore>
    </Section>
  )
}
