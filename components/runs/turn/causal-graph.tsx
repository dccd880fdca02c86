import Link from 'next/link'
import { type ReactNode, useMemo } from 'react'
import { facts } from '@/components/format/words'
import type { EventView, TurnView } from '@/lib/client/views/recorder'
import { describeEvent, describeStep, EVENT_NAMES } from '../describe-event'
import { eventPath } from '../paths'
import type { RunRef } from '../queries'
import { GraphLines, ROW_HEIGHT, widthOf } from './graph-lines'
import { ancestryOf, layOut } from './lay-out'

const NODE =
  'flex size-full flex-col justify-center rounded-lg pr-3 text-left -outline-offset-2 hover:bg-selected/40 aria-[current]:bg-selected'

interface WordsProps {
  event: EventView
  remark: string | null
  children: string
}

function NodeWords({ event, remark, children }: WordsProps): ReactNode {
  return (
    <>
      <span className="flex w-full items-baseline gap-2">
        <span className="shrink-0 font-semibold">{EVENT_NAMES[event.type]}</span>{' '}
        <bdi className="truncate text-caption text-muted">{facts(remark, event.producer)}</bdi>
      </span>{' '}
      <span className="w-full truncate text-caption text-ink-soft">
        <bdi>{children}</bdi>
      </span>
    </>
  )
}

interface Props {
  of: RunRef
  view: TurnView
  selected: string
  onSelect: (id: string) => void
}

/** The lines are a picture of what the selected event's details say in words. */
export function CausalGraph({ of, view: { record, events, outsideParents }, selected, onSelect }: Props): ReactNode {
  // What led to an event of another turn is that turn's story.
  const nodes = useMemo(
    () => [...outsideParents.map((event) => ({ ...event, parents: [] })), ...events],
    [events, outsideParents],
  )
  const layout = useMemo(() => layOut(nodes), [nodes])
  const outside = new Set(outsideParents.map(({ id }) => id))
  const indent = { paddingLeft: widthOf(layout) }

  return (
    <div className="relative">
      <ol aria-label="Events">
        {outsideParents.map((event) => (
          <li key={event.id} style={{ height: ROW_HEIGHT }}>
            <Link href={eventPath(of.agent, of.run, event)} prefetch={false} style={indent} className={NODE}>
              <NodeWords event={event} remark={event.turn === null ? 'outside any turn' : `in turn ${event.turn}`}>
                {describeEvent(event)}
              </NodeWords>
            </Link>
          </li>
        ))}
        {events.map((event, index) => (
          <li key={event.id} style={{ height: ROW_HEIGHT }}>
            <button
              type="button"
              data-row
              aria-current={event.id === selected ? 'step' : undefined}
              onClick={() => onSelect(event.id)}
              style={indent}
              className={NODE}
            >
              <NodeWords event={event} remark={index > 0 && event.parents.length === 0 ? 'names no cause' : null}>
                {describeStep(event, record)}
              </NodeWords>
            </button>
          </li>
        ))}
      </ol>
      <GraphLines layout={layout} selected={selected} ancestry={ancestryOf(selected, nodes)} outside={outside} />
    </div>
  )
}
