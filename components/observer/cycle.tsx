import type { ReactNode } from 'react'
import { plural } from '@/components/format/numbers'
import { conversationPath } from '@/components/transcript/span-path'
import { Disclosure } from '@/components/ui/disclosure'
import { ROW } from '@/components/ui/row'
import { TextLink } from '@/components/ui/text-link'
import type { CycleView } from '@/lib/client/api'
import { CycleHeading } from './cycle-heading'
import { Exchange } from './exchange'
import { foldContradictions, type ShownNote } from './fold-contradictions'
import { Note } from './note'
import { Probes } from './probes'
import { Rejections } from './rejections'

export interface CycleProps {
  agent: string
  cycle: CycleView
  /** The cycles that this one stands for: itself, or a run of quiet ones. */
  ids: string[]
  /** Picks the notes to show. The others are folded. */
  featured?: (note: ShownNote, index: number) => boolean
}

function Notes({ agent, cycle, featured = () => true }: CycleProps): ReactNode {
  const notes = foldContradictions(cycle.notes)
  if (notes.length === 0) {
    return <p className="text-caption text-muted">Its notes were since deleted, or replaced when the reply grew.</p>
  }

  const shown = notes.filter(featured)
  const folded = notes.filter((note) => !shown.includes(note))
  const render = (note: ShownNote): ReactNode => <Note key={note.id} agent={agent} note={note} />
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
  const { outcome, observer, replies, cause, conversationId } = props.cycle
  const link = (words: string): ReactNode => (
    <TextLink href={conversationPath(conversationId)} prefetch={false}>
      {words}
    </TextLink>
  )
  switch (outcome) {
    case 'noted':
      return <Notes {...props} />
    case 'null':
      return (
        <p className="font-serif text-prose text-faded">
          {replies > 0 ? <>Read {link(plural(replies, 'reply', 'replies'))}.</> : 'No reply to read yet.'} Nothing worth
          noting.
        </p>
      )
    case 'failed':
      return (
        <div className="rounded-md border border-danger/30 bg-danger/5 px-3 py-2">
          <p className="font-serif text-prose">{cause ?? 'The observer could not look.'}</p>
          <p className="text-caption text-muted">
            {observer === 'model' ? (
              <>Nothing in {link('this conversation')} is counted as absent.</>
            ) : (
              <>It tries {link('this conversation')} again, and nothing is counted as absent.</>
            )}
          </p>
        </div>
      )
    case 'quiet':
      return null
  }
}

export function Cycle(props: CycleProps): ReactNode {
  const { agent, cycle, ids } = props
  return (
    <li {...ROW} className="space-y-1.5 border-b py-3.5 last:border-b-0 motion-safe:animate-appear">
      <CycleHeading agent={agent} cycle={cycle} ids={ids} notes={foldContradictions(cycle.notes).length} />
      <Finding {...props} />
      <Probes agent={agent} probes={cycle.probes} />
      <Rejections rejections={cycle.rejections} />
      <Exchange cycle={cycle} />
    </li>
  )
}
