import type { ReactNode } from 'react'
import { useNotes } from '@/components/data/observer'
import { endDayOf } from '@/components/entries/describe'
import { HitQuotes } from '@/components/evidence/hit-quotes'
import { type Hit, hitsOf } from '@/components/evidence/hits'
import { formatCount, plural } from '@/components/format/numbers'
import { useCalendar } from '@/components/format/use-calendar'
import { ItemControls } from '@/components/selection/item-controls'
import { Disclosure } from '@/components/ui/disclosure'
import { Empty } from '@/components/ui/empty'
import { LoadMore } from '@/components/ui/load-more'
import { Loaded } from '@/components/ui/loaded'
import { ROW } from '@/components/ui/row'
import { Section } from '@/components/ui/section'
import type { EntryView, NoteView } from '@/lib/client/api'

const PAGE_SIZE = 5
const HITS_PER_NOTE = 3

function NoteQuotes({ agent, note }: { agent: string; note: NoteView }): ReactNode {
  const calendar = useCalendar()
  const hits = hitsOf(note.evidence)
  const folded = hits.slice(HITS_PER_NOTE)
  const quotes = (hit: Hit): ReactNode => (
    <HitQuotes key={hit.replyId} agent={agent} hit={hit} divergence={note.divergence} />
  )

  return (
    <li
      {...ROW}
      className="relative grid gap-x-4 gap-y-2 border-b py-4 last:border-b-0 sm:grid-cols-[7.5rem_minmax(0,1fr)]"
    >
      <div className="text-xs/4.5 text-muted">
        <time dateTime={note.at} className="block font-medium text-ink-soft">
          {calendar.dateAndTime(note.at)}
        </time>
        {note.opportunities > 1 && formatCount(note, note.opportunityLabel)}
        <div className="absolute top-3 right-0 flex sm:static sm:-ml-1.25">
          <ItemControls items={[{ kind: 'note', id: note.id }]} name="this note" />
        </div>
      </div>
      <div className="space-y-4">
        {hits.slice(0, HITS_PER_NOTE).map(quotes)}
        {folded.length > 0 && (
          <Disclosure summary={`${plural(folded.length, 'more quote')} from this conversation`}>
            <div className="mt-2 space-y-4">{folded.map(quotes)}</div>
          </Disclosure>
        )}
      </div>
    </li>
  )
}

export function EntryQuotes({ entry }: { entry: EntryView }): ReactNode {
  const { agent, pattern, firstDay } = entry
  const query = useNotes(agent, { pattern, stance: 'present', from: firstDay, to: endDayOf(entry) }, PAGE_SIZE)

  return (
    <Section
      title="Quotes"
      gloss="the exact words, newest first; only what is highlighted counts, and each opens its conversation"
    >
      <Loaded query={query} what="the quotes">
        {(notes) =>
          notes.length > 0 ? (
            <ol>
              {notes.map((note) => (
                <NoteQuotes key={note.id} agent={agent} note={note} />
              ))}
            </ol>
          ) : (
            <Empty title="No quotes">The notes behind this entry are no longer stored.</Empty>
          )
        }
      </Loaded>
      <LoadMore list={query}>Show earlier quotes</LoadMore>
    </Section>
  )
}
