import type { ReactNode } from 'react'
import { DeleteButton } from '@/components/deletion/delete-button'
import { SelectBox } from '@/components/deletion/select-box'
import { sourceOf } from '@/components/evidence/source'
import { facts } from '@/components/format/words'
import type { Annotation } from './annotations'
import type { Span } from './span-path'

interface Props {
  annotation: Annotation
  /** Whose conversation it is. */
  agent: string
  onGoTo: (span: Span) => void
}

export function MarginNote({ annotation: { note, spans }, agent, onGoTo }: Props): ReactNode {
  const item = { kind: 'note', id: note.id } as const
  const absent = note.stance === 'absent'
  // One way in to each source is enough: its other quotes are highlighted close by.
  const sources = new Map(spans.toReversed().map((span) => [sourceOf(span, note.agent), span]))
  const details = facts(
    note.agent !== agent && `about ${note.agent}`,
    absent && 'expected, not seen',
    note.divergence && !absent && 'thought and reply differ',
    !absent && note.replyIds.length > 1 && `covers ${note.replyIds.length} replies`,
  )

  return (
    <div role="note" className="flex items-start gap-1 border-l-2 border-fading-soft pl-2.5">
      <div className="min-w-0 flex-1">
        <p className="pt-0.5 font-serif text-base/5">{absent ? note.text : note.statement}</p>
        <p className="flex flex-wrap items-center gap-x-2.5 text-xs text-muted">
          <span className="font-semibold text-ink-soft">Note</span>
          {[...sources].reverse().map(([source, span]) => (
            <button
              key={source}
              type="button"
              onClick={() => onGoTo(span)}
              className="min-h-6 rounded text-left underline decoration-line-strong underline-offset-3 hover:text-ink"
            >
              <span className="sr-only">Show the quote from </span>
              {source}
            </button>
          ))}
          {details && <span>{details}</span>}
        </p>
      </div>
      <SelectBox item={item} label={`Select the note “${note.statement}”`} />
      <div className="-ml-1 flex">
        <DeleteButton items={[item]} label={`Delete the note “${note.statement}”`} />
      </div>
    </div>
  )
}
