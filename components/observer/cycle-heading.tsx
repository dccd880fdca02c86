import type { ReactNode } from 'react'
import { plural } from '@/components/format/numbers'
import { useCalendar } from '@/components/format/use-calendar'
import { facts } from '@/components/format/words'
import { Glyph, type Shape } from '@/components/ui/glyph'
import type { CycleView, Outcome } from '@/lib/client/api'

const LOOKS: Record<Outcome, { shape: Shape; text: string }> = {
  noted: { shape: 'full', text: 'font-semibold text-ink' },
  null: { shape: 'ring', text: 'font-semibold text-ink-soft' },
  quiet: { shape: 'dash', text: 'text-muted' },
  failed: { shape: 'cross', text: 'font-semibold text-danger' },
}

function labelOf({ outcome, notes }: CycleView, count: number): string {
  return {
    noted: notes.length > 1 ? `${notes.length} notes` : 'Note',
    null: 'Null report',
    quiet: `${plural(count, 'quiet cycle')} · too little to read`,
    failed: 'Failed',
  }[outcome]
}

export function CycleHeading({ cycle, count }: { cycle: CycleView; count: number }): ReactNode {
  const calendar = useCalendar()
  const { shape, text } = LOOKS[cycle.outcome]
  const dated = cycle.replayed || calendar.daysSince(calendar.dayOf(cycle.at)) !== 0

  return (
    <div className="flex items-baseline justify-between gap-3 text-caption text-muted">
      <p>
        <span className={`mr-1 ${text}`}>
          <Glyph shape={shape} className="mr-1.5 size-2!" />
          {labelOf(cycle, count)}
        </span>{' '}
        {facts(cycle.observer === 'model' && 'model observer', cycle.replayed && 'from an import')}
      </p>
      <time dateTime={cycle.at} className="shrink-0 tabular-nums">
        {dated ? calendar.dateAndTime(cycle.at) : calendar.time(cycle.at)}
      </time>
    </div>
  )
}
