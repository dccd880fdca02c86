import type { ReactNode } from 'react'
import { HitQuotes } from '@/components/evidence/hit-quotes'
import { type Hit, hitsOf } from '@/components/evidence/hits'
import { plural } from '@/components/format/numbers'
import { ItemControls } from '@/components/selection/item-controls'
import { Disclosure } from '@/components/ui/disclosure'
import { Tag } from '@/components/ui/tag'
import type { NoteView } from '@/lib/client/api'
import type { ShownNote } from './fold-contradictions'

function kindOf({ stance, divergence, hits }: NoteView): string | null {
  if (stance === 'absent') return 'expected, not seen'
  if (stance === 'contradicted') return 'did the opposite'
  if (hits === 0) return 'new pattern, not yet counted'
  return divergence ? 'thought and reply differ' : null
}

export function Note({ agent, note }: { agent: string; note: ShownNote }): ReactNode {
  const [first, ...rest] = hitsOf(note.evidence)
  const kind = kindOf(note)
  // Only the text of a detector's present note is sure to say which behaviour it is about.
  const namesItself = note.stance === 'present' && note.observer === 'built_in'
  const addsWords = !namesItself && note.text !== `${note.statement}.`
  const quotes = (hit: Hit): ReactNode => (
    <HitQuotes key={hit.replyId} agent={agent} hit={hit} divergence={note.divergence} length={180} />
  )

  return (
    <div data-item className="space-y-1.5">
      <div className="flex justify-between gap-2">
        <p className="font-serif text-prose">
          {namesItself ? note.text : note.statement} {kind && <Tag>{kind}</Tag>}
        </p>
        <ItemControls items={[{ kind: 'note', id: note.id }]} name="this note" className="-my-px" />
      </div>
      {note.contradicts && <p className="text-caption text-muted">The opposite of “{note.contradicts.statement}”</p>}
      {addsWords && <p className="text-caption text-muted">{note.text}</p>}
      {first && quotes(first)}
      {rest.length > 0 && (
        <Disclosure summary={plural(rest.length, 'more quote')}>
          <div className="mt-1 space-y-3">{rest.map(quotes)}</div>
        </Disclosure>
      )}
    </div>
  )
}
