import type { ReactNode } from 'react'
import { useCalendar } from '@/components/format/use-calendar'
import type { EditionChange } from '@/lib/client/api'
import { compareEditions } from './compare-editions'

export function EditionChanges({ edition, previous }: EditionChange): ReactNode {
  const calendar = useCalendar()
  if (!previous?.day) return null
  const differences = compareEditions(previous.entries, edition.entries)

  return (
    <section aria-label="Since the night before" className="mt-6">
      <h3 className="border-b pb-2 font-semibold">
        Since the night before <span className="ml-1 font-normal text-muted">{calendar.date(previous.day)}</span>
      </h3>
      {differences.length === 0 ? (
        <p className="pt-2.5 text-muted">Nothing changed.</p>
      ) : (
        <ul>
          {differences.map(({ pattern, statement, kind, detail }) => (
            <li
              key={pattern}
              className="grid items-baseline gap-x-3 border-b py-2 text-caption text-muted last:border-b-0 sm:grid-cols-[5.5rem_1fr_auto]"
            >
              <span className={kind === 'New figures' ? undefined : 'font-semibold text-ink'}>{kind}</span>
              <span className="font-serif text-prose text-ink">{statement}</span>
              <span className="tabular-nums">{detail}</span>
            </li>
          ))}
        </ul>
      )}
    </section>
  )
}
