import type { ReactNode } from 'react'
import { DeleteButton } from '@/components/deletion/delete-button'
import { SelectBox } from '@/components/deletion/select-box'
import { useCalendar } from '@/components/format/use-calendar'
import { facts } from '@/components/format/words'
import { Tag } from '@/components/ui/tag'
import type { Speaker } from '@/lib/client/api'
import type { Turn } from './rows'

export function isSibling({ kind, name }: Speaker, agent: string): boolean {
  return kind === 'agent' && name !== null && name !== agent
}

function nameOf({ kind, name }: Speaker, agent: string): string {
  return name ?? { person: 'Person', system: 'System', agent }[kind]
}

export function TurnHeading({ turn, agent }: { turn: Turn; agent: string }): ReactNode {
  const calendar = useCalendar()
  const { id, speaker, dated, occurredAt, model } = turn
  const name = nameOf(speaker, agent)
  const item = { kind: 'turn', id } as const

  return (
    <div className="flex items-start gap-2 pb-0.5">
      <div className="flex min-w-0 flex-1 flex-wrap items-baseline gap-x-2 py-0.5">
        <h2 className="font-semibold">{name}</h2>
        {isSibling(speaker, agent) && <Tag>sibling: another agent</Tag>}
        <p className="text-caption text-muted">
          {facts(
            speaker.kind === 'person' && speaker.name && 'person',
            dated && calendar.dateAndTime(occurredAt),
            model,
          )}
        </p>
      </div>
      <div className="-mr-1.5 flex">
        <SelectBox item={item} label={`Select this turn by ${name}`} />
        <DeleteButton items={[item]} label={`Delete this turn by ${name}`} />
      </div>
    </div>
  )
}
