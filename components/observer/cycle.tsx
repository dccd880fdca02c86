import type { ReactNode } from 'react'
import { plural } from '@/components/format/numbers'
import { Disclosure } from '@/components/ui/disclosure'
import type { CycleView, NoteView } from '@/lib/client/api'
import { CycleHeading } from './cycle-heading'
import { Note } from './note'
import { Probes } from './probes'
import { Rejections } from './rejections'

export interface CycleProps {
  agent: string
  cycle: CycleView
  /** How many quiet cycles this one stands for. */
  count: number
  /** Picks the notes to show. The others are folded. */
  featured?: (note: NoteView, index: number) => boolean
}

function Notes({ agent, cycle: { notes }, featured = () => true }: CycleProps): ReactNode {
  if (notes.length === 0) {
    return <p className="text-caption text-muted">Its notes were since deleted, or replaced when the reply grew.</p>
  }

  const shown = notes.filter(featured)
  const folded = notes.filter((note) => !shown.includes(note))
  const render = (note: NoteView): ReactNode => <Note key={note.id} agent={agent} note={note} />
  return (
    <div className="space-y-3">
      {shown.map(render)}
      {folded.length > 0 && (
        <Disclosure summary={plural(folded.length, 'more note')}>
          <div className="mt-1 space-y-3">{folded.map(render)}</div>
        </Disclosure>
      )}
    </div>
  )
}

function Finding(props: CycleProps): ReactNode {
  const { outcome, replies, cause } = props.cycle
  switch (outcome) {
    case 'noted':
      return <Notes {...props} />
    case 'null':
      return (
        <p className="font-serif text-prose text-faded">
          {replies > 0 ? `Read ${plural(replies, 'reply', 'replies')}.` : 'No reply to read yet.'} Nothing worth noting.
        </p>
      )
    case 'failed':
      return (
        <div className="rounded-md border border-danger/30 bg-danger/5 px-3 py-2">
          <p className="font-serif text-prose">{cause ?? 'The observer could not look.'}</p>
          <p className="text-caption text-muted">It tries again, and nothing is counted as absent.</p>
        </div>
      )
    case 'quiet':
      return null
  }
}

export function Cycle(props: CycleProps): ReactNode {
  const { agent, cycle, count } = props
  return (
    <li className="space-y-1.5 border-b py-3.5 last:border-b-0 motion-safe:animate-appear">
      <CycleHeading cycle={cycle} count={count} />
      <Finding {...props} />
      <Probes agent={agent} probes={cycle.probes} />
      <Rejections rejections={cycle.rejections} />
    </li>
  )
}
