import { memo, type ReactNode } from 'react'
import { Expired } from '@/components/evidence/expired'
import { classes } from '@/components/ui/classes'
import type { Annotation } from './annotations'
import { FoldSummary } from './fold-summary'
import { MarginNote } from './margin-note'
import type { Row } from './rows'
import type { Span } from './span-path'
import { partsOf } from './steps'
import type { Mark } from './text/marks'
import { SliceText } from './text/slice-text'
import { isSibling, TurnHeading } from './turn-heading'

interface Props {
  row: Row
  agent: string
  annotations: Annotation[] | undefined
  notesHang: boolean
  marks: ReadonlyMap<string, Mark[]>
  onToggle: (foldId: string) => void
  onGoTo: (span: Span) => void
}

function labelOf({ part, slice }: Extract<Row, { type: 'slice' }>): string | undefined {
  if (part.kind !== 'tool_result' || slice.start > 0) return slice.label
  return part.isError ? 'Result: failed' : 'Result'
}

function Content({ row, marks, onToggle }: Pick<Props, 'row' | 'marks' | 'onToggle'>): ReactNode {
  if (row.type === 'expired')
    return (
      <p className="py-1.25">
        <Expired />
      </p>
    )
  if (row.type === 'fold') {
    const quoted = partsOf(row.step).some(({ id }) => marks.get(id)?.some(({ kind }) => kind !== 'target'))
    return <FoldSummary step={row.step} open={row.open} quoted={quoted} onToggle={() => onToggle(row.step.part.id)} />
  }

  const { part, slice, folded } = row
  const label = labelOf(row)
  return (
    <div
      dir="auto"
      className={classes(
        folded ? 'ml-1 border-l border-line-strong pl-3.5 text-[0.8125rem]/5.5 text-ink-soft' : 'text-sm/6',
        slice.format === 'markdown' && 'py-1.25',
      )}
    >
      {label !== undefined && (
        <p className={classes('pt-1.5 text-xs/5 font-medium', part.isError ? 'text-danger' : 'text-muted')}>{label}</p>
      )}
      <SliceText part={part} slice={slice} marks={marks.get(part.id) ?? []} />
    </div>
  )
}

/** A turn spans several rows, so each row draws its own stretch of the turn's frame. */
function frameOf({ turn: { speaker }, opensTurn, closesTurn }: Row, agent: string): string {
  return classes(
    'min-w-0 border-x px-3 sm:px-4',
    speaker.kind === 'person' && 'bg-sunken',
    isSibling(speaker, agent) && 'border-dashed border-exploring',
    speaker.kind !== 'person' && !isSibling(speaker, agent) && 'border-transparent',
    opensTurn && 'rounded-t-xl border-t pt-2.5',
    closesTurn && 'rounded-b-xl border-b pb-2',
  )
}

// Scrolling renders the list on every frame, and must not render its rows again.
export const TranscriptRow = memo(function TranscriptRow(props: Props): ReactNode {
  const { row, agent, annotations, notesHang, onGoTo } = props
  return (
    <div className={classes('grid gap-x-6 @3xl:grid-cols-[minmax(0,1fr)_17rem]', row.opensTurn && 'pt-2')}>
      <div className={frameOf(row, agent)}>
        {row.opensTurn && <TurnHeading turn={row.turn} agent={agent} />}
        <Content {...props} />
      </div>
      {annotations && (
        <div
          className={classes(
            'z-1 space-y-2 py-1.5 pr-1.5 pl-3 sm:pl-4 @3xl:px-0',
            row.opensTurn && '@3xl:pt-10',
            notesHang && '@3xl:absolute @3xl:right-0 @3xl:w-68',
          )}
        >
          {annotations.map((annotation) => (
            <MarginNote key={annotation.note.id} annotation={annotation} agent={agent} onGoTo={onGoTo} />
          ))}
        </div>
      )}
    </div>
  )
})
