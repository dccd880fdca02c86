import type { ReactNode } from 'react'
import { useCalendar } from '@/components/format/use-calendar'
import { runPath } from '@/components/runs/paths'
import { ROW } from '@/components/ui/row'
import { Tag } from '@/components/ui/tag'
import { TextLink } from '@/components/ui/text-link'
import type { PacketView } from '@/lib/client/views/packets'
import { Decision } from './decision'
import { Facts } from './facts'
import { happenedIn } from './happened'

interface Props {
  agent: string
  /** Leave the decision out where every packet was admitted. */
  decisions?: boolean
}

function PacketRow({ agent, view, decisions }: Props & { view: PacketView }): ReactNode {
  const calendar = useCalendar()
  const { run, turn, at, packet } = view
  return (
    <li {...ROW} className="grid gap-x-4 gap-y-1.5 border-b py-4 last:border-b-0 sm:grid-cols-[7.5rem_minmax(0,1fr)]">
      <time dateTime={at} className="text-xs/5 font-medium text-ink-soft">
        {calendar.dateAndTime(at)}
      </time>
      <div className="space-y-1.5">
        <p className="wrap-anywhere">
          <TextLink href={runPath(agent, run, turn)} prefetch={false}>
            Turn {turn} of {run}
          </TextLink>{' '}
          <code className="mx-1 text-xs">{packet?.intervention.mechanismFamily}</code>{' '}
          {packet?.verdicts.dynamics === 'failed' && <Tag>the action failed</Tag>}
        </p>
        <Facts
          facts={[
            ['Expected', packet?.prediction.expectedEffect],
            ['Happened', packet && happenedIn(packet)],
          ]}
        />
        {decisions && <Decision view={view} />}
      </div>
    </li>
  )
}

export function PacketList({ views, ...props }: Props & { views: PacketView[] }): ReactNode {
  return (
    <ol>
      {views.map((view) => (
        <PacketRow key={`${view.turn} ${view.run}`} view={view} {...props} />
      ))}
    </ol>
  )
}
