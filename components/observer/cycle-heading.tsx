import { ListFilter } from 'lucide-react'
import { useRouter } from 'next/navigation'
import { type ReactNode, use } from 'react'
import { plural } from '@/components/format/numbers'
import { useCalendar } from '@/components/format/use-calendar'
import { facts } from '@/components/format/words'
import { ItemControls } from '@/components/selection/item-controls'
import { InSelectionScope } from '@/components/selection/selection-scope'
import { observerPath } from '@/components/shell/paths'
import { Glyph, type Shape } from '@/components/ui/glyph'
import type { CycleView, Outcome } from '@/lib/client/api'

interface Props {
  agent: string
  cycle: CycleView
  /** The cycles that this one stands for. */
  ids: string[]
  notes: number
}

const LOOKS: Record<Outcome, { shape: Shape; text: string }> = {
  noted: { shape: 'full', text: 'font-semibold text-ink' },
  null: { shape: 'ring', text: 'font-semibold text-ink-soft' },
  quiet: { shape: 'dash', text: 'text-muted' },
  failed: { shape: 'cross', text: 'font-semibold text-danger' },
}

function labelOf({ cycle, ids, notes }: Props): string {
  return {
    noted: notes > 1 ? `${notes} notes` : 'Note',
    null: 'Null report',
    quiet: `${plural(ids.length, 'quiet cycle')} · too little to read`,
    failed: 'Failed',
  }[cycle.outcome]
}

function OnlyThisConversation({ agent, conversation }: { agent: string; conversation: string }): ReactNode {
  const router = useRouter()
  const label = 'Show only this conversation'
  if (!use(InSelectionScope)) return null
  return (
    <button
      type="button"
      data-controls
      aria-label={label}
      title={label}
      onClick={() => router.push(observerPath(agent, { conversation }))}
      className="grid size-6 place-items-center rounded-md text-faded transition hover:bg-selected hover:text-ink"
    >
      <ListFilter aria-hidden className="size-3.5" />
    </button>
  )
}

export function CycleHeading(props: Props): ReactNode {
  const { agent, cycle, ids } = props
  const calendar = useCalendar()
  const { shape, text } = LOOKS[cycle.outcome]
  const dated = cycle.replayed || calendar.daysSince(calendar.dayOf(cycle.at)) !== 0

  return (
    <div className="flex items-start gap-x-2 text-caption text-muted">
      <p>
        <span className={`mr-1 ${text}`}>
          <Glyph shape={shape} className="mr-1.5 size-2!" />
          {labelOf(props)}
        </span>{' '}
        {facts(
          cycle.observer === 'model' && 'model observer',
          cycle.replayed && (cycle.observer === 'model' ? 'on request' : 'from an import'),
        )}
      </p>
      <div className="-my-0.75 mr-auto flex shrink-0">
        {ids.length === 1 && <OnlyThisConversation agent={agent} conversation={cycle.conversationId} />}
        <ItemControls
          items={ids.map((id) => ({ kind: 'cycle', id }))}
          name={ids.length > 1 ? `these ${ids.length} cycles` : 'this cycle'}
        />
      </div>
      <time dateTime={cycle.at} className="shrink-0 tabular-nums">
        {dated ? calendar.dateAndTime(cycle.at) : calendar.time(cycle.at)}
      </time>
    </div>
  )
}
