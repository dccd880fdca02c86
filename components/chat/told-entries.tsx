import type { ReactNode } from 'react'
import { formatRate, plural } from '@/components/format/numbers'
import { useCalendar } from '@/components/format/use-calendar'
import { facts } from '@/components/format/words'
import { entryPath } from '@/components/shell/paths'
import { Disclosure } from '@/components/ui/disclosure'
import { Glyph } from '@/components/ui/glyph'
import { TextLink } from '@/components/ui/text-link'
import type { ChatReplyView, ToldEntry } from '@/lib/client/views/chat'

function Entries({ label, entries }: { label: string; entries: ToldEntry[] }): ReactNode {
  return (
    <ul aria-label={label} className="space-y-1.5">
      {entries.map((entry) => {
        const { pattern, statement, state, entryId, opportunityLabel } = entry
        const fading = state === 'fading'
        return (
          <li key={pattern} className="flex items-baseline gap-2">
            <Glyph shape={fading ? 'half' : 'full'} className={fading ? 'text-fading' : 'text-established'} />
            <p>
              <span className="mr-1.5 font-serif text-prose">
                {entryId ? <TextLink href={entryPath(entryId)}>{statement}</TextLink> : statement}
              </span>{' '}
              <span className="text-caption text-muted">
                {facts(fading && 'fading', `${formatRate(entry)} of ${opportunityLabel}`)}
              </span>
            </p>
          </li>
        )
      })}
    </ul>
  )
}

type Props = Pick<ChatReplyView, 'edition'>

export function MentionedEntries({ edition }: Props): ReactNode {
  const mentioned = edition?.entries.filter((entry) => entry.mentioned) ?? []
  if (mentioned.length === 0) return null
  return (
    <div className="mt-3 rounded-lg border bg-raised px-3.5 py-2.5">
      <p className="mb-1 text-caption text-muted">The evidence for what it says of itself</p>
      <Entries label="Habits that the reply speaks of" entries={mentioned} />
    </div>
  )
}

export function ToldEntries({ edition }: Props): ReactNode {
  const calendar = useCalendar()
  if (!edition?.entries.length) return <p className="py-0.75 pl-3.75 text-caption text-muted">Was told of no habits</p>
  return (
    <Disclosure
      summary={`Was told of ${plural(edition.entries.length, 'habit')} · edition of ${calendar.date(edition.day)}`}
    >
      <div className="mt-1.5 mb-3 pl-3.75">
        <Entries label="Habits that it was told of" entries={edition.entries} />
      </div>
    </Disclosure>
  )
}
