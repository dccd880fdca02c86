import type { ReactNode } from 'react'
import { Quote } from '@/components/evidence/quote'
import { formatCount, formatRate, plural } from '@/components/format/numbers'
import { useCalendar } from '@/components/format/use-calendar'
import { Skeleton } from '@/components/ui/skeleton'
import { useSettled } from '@/components/ui/use-settled'
import type { PatternPreview, PatternSearch } from '@/lib/client/patterns'
import { usePreview } from './queries'

const TYPING_PAUSE_MS = 300

function Findings({ agent, preview }: { agent: string; preview: PatternPreview }): ReactNode {
  const calendar = useCalendar()
  if (!preview.since) return <p className="text-muted">No reply of {agent}’s has been read yet.</p>
  return (
    <>
      <p role="status">
        <span className="mr-1.5 text-[1.0625rem]/6 font-semibold">{formatRate(preview)}</span>{' '}
        {formatCount(preview, preview.opportunityLabel)}
      </p>
      <p className="text-caption text-muted">
        In {agent}’s last {plural(preview.replies, 'reply', 'replies')}, since {calendar.day(preview.since)}. Words that
        it only quotes do not count.
      </p>
      <ul className="mt-3 space-y-2">
        {preview.examples.map((span) => (
          <li key={span.partId} className="border-l-2 border-line-strong pl-2.5">
            <Quote span={span} length={110} />
          </li>
        ))}
      </ul>
    </>
  )
}

/** `search` must keep its identity while it is unchanged. */
export function Preview({ agent, search }: { agent: string; search: PatternSearch }): ReactNode {
  const { data, error } = usePreview(agent, useSettled(search, TYPING_PAUSE_MS))

  function content(): ReactNode {
    if (search.phrases.length === 0) return <p className="text-muted">Type a phrase to see what it would find.</p>
    if (error) return <p className="text-danger">{error.message}</p>
    return data ? <Findings agent={agent} preview={data} /> : <Skeleton label="Loading the preview" />
  }

  return (
    <section aria-label="Preview" className="min-w-0 rounded-lg bg-sunken p-4">
      {content()}
    </section>
  )
}
