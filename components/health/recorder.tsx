import type { ReactNode } from 'react'
import { formatNumber } from '@/components/format/numbers'
import { useCalendar } from '@/components/format/use-calendar'
import { Section } from '@/components/ui/section'
import type { RecorderHealth, RefusedEvents } from '@/lib/client/views/health'
import { Figures, Table } from './figures'

const CAUSES: Record<RefusedEvents['cause'], string> = {
  unreadable: 'Malformed, or at odds with the run',
  'too-large': 'Too large',
  deleted: 'For a deleted run',
}

function mirrorState(mirror: RecorderHealth['mirror']): string {
  if (!mirror) return 'Off'
  return mirror.problem ? 'Failing' : 'On'
}

export function RecorderSection({ recorder: { mirror, refused } }: { recorder: RecorderHealth }): ReactNode {
  const calendar = useCalendar()
  return (
    <Section title="Flight recorder" gloss="what it refused, and its mirror to a collector">
      <Figures
        figures={[
          ['Deliveries refused', refused.reduce((sum, { count }) => sum + count, 0)],
          ['Mirror', mirrorState(mirror)],
          ['Events to mirror', mirror?.waiting ?? '–'],
          ['Last mirrored', mirror?.lastSentAt ? calendar.dateAndTime(mirror.lastSentAt) : '–'],
        ]}
      />
      {refused.length > 0 && (
        <Table caption="Refused deliveries of events" columns={['Why refused', 'Deliveries', 'Latest']}>
          {refused.map(({ cause, count, lastAt }) => (
            <tr key={cause}>
              <th scope="row">{CAUSES[cause]}</th>
              <td>{formatNumber(count)}</td>
              <td>{calendar.dateAndTime(lastAt)}</td>
            </tr>
          ))}
        </Table>
      )}
    </Section>
  )
}
