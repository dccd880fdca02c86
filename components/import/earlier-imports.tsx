import type { ReactNode } from 'react'
import { useImports } from '@/components/data/imports'
import { plural } from '@/components/format/numbers'
import { useCalendar } from '@/components/format/use-calendar'
import { facts } from '@/components/format/words'
import { LoadMore } from '@/components/ui/load-more'
import { Section } from '@/components/ui/section'
import type { ImportView } from '@/lib/client/api'
import { countSkipped } from '@/lib/client/imports'

function outcomeOf({ status, questions, conversations, skipped, skippedCount }: ImportView): string {
  if (questions.length > 0) return 'Needs an answer'
  if (status === 'cancelled') return 'Cancelled'
  if (status === 'failed') return 'Failed'
  if (status !== 'done') return 'In progress'
  return facts(
    plural(conversations, 'conversation'),
    skippedCount > 0 && `${countSkipped({ skipped, skippedCount })} skipped`,
  )
}

export function EarlierImports({
  shownId,
  onShow,
}: {
  shownId: string | null
  onShow: (id: string) => void
}): ReactNode {
  const calendar = useCalendar()
  const query = useImports()
  const imports = query.data?.filter(({ id }) => id !== shownId) ?? []
  if (imports.length === 0) return null

  function show(id: string): void {
    onShow(id)
    window.scrollTo({ top: 0 })
  }

  return (
    <Section title="Other imports">
      <ul>
        {imports.map((view) => (
          <li key={view.id} className="border-b last:border-b-0">
            <button
              type="button"
              onClick={() => show(view.id)}
              className="group flex w-full flex-wrap items-baseline justify-between gap-x-4 rounded py-2.5 text-left"
            >
              <span className="min-w-0 wrap-anywhere underline-offset-3 group-hover:underline">{view.filename}</span>
              <span className="text-caption text-muted">
                {facts(outcomeOf(view), calendar.dateAndTime(view.createdAt))}
              </span>
            </button>
          </li>
        ))}
      </ul>
      <LoadMore list={query}>Show earlier imports</LoadMore>
    </Section>
  )
}
