import type { ReactNode } from 'react'
import { formatNumber, plural } from '@/components/format/numbers'
import { useCalendar } from '@/components/format/use-calendar'
import { observerPath } from '@/components/shell/paths'
import type { Life, ObserverPeriod, Period } from '@/lib/client/views/research'
import { entriesOf } from '../entries-behind'
import { formatPeriod, formatShare, shareOf } from '../format'
import { column, shareColumn } from '../frame/columns'
import { Figure } from '../frame/figure'
import { Notice } from '../frame/notice'
import { ShareChart } from '../frame/share-chart'
import type { Behind, Table } from '../frame/table'

const ENOUGH = 30
const COLOUR = 'var(--color-exploring)'

type Counts = Omit<ObserverPeriod, keyof Period>

const looks = (counts: Counts): number => counts.noted + counts.null
const claims = (counts: Counts): number => counts.accepted + counts.rejected
const nullRate = (counts: Counts): number | null => shareOf(counts.null, looks(counts))
const rejectedShare = (counts: Counts): number | null => shareOf(counts.rejected, claims(counts))

function totalOf(periods: ObserverPeriod[]): Counts {
  const sum = (field: keyof Counts): number => periods.reduce((total, period) => total + period[field], 0)
  return {
    noted: sum('noted'),
    null: sum('null'),
    quiet: sum('quiet'),
    failed: sum('failed'),
    accepted: sum('accepted'),
    rejected: sum('rejected'),
  }
}

interface Props {
  agent: string
  periods: ObserverPeriod[]
  lives: Life[]
}

/** A cycle belongs to no entry, so a point opens the entries that the observer was then watching, and its feed. */
function useBehind({ agent, lives }: Props, search: string): (period: Period) => Behind {
  const calendar = useCalendar()
  const patterns = [...new Set(lives.map(({ pattern }) => pattern))]
  return (period) => ({
    title: `Entries under observation, ${formatPeriod(period, calendar)}`,
    entries: patterns.flatMap((pattern) => entriesOf(lives, pattern, period)),
    link: { label: 'Read the cycles in the observer’s feed', href: observerPath(agent) + search },
  })
}

export function NullReportsFigure({ neverNull, ...props }: Props & { neverNull: boolean }): ReactNode {
  const { agent, periods } = props
  const total = totalOf(periods)
  const table: Table<ObserverPeriod> = {
    name: 'null-reports',
    rows: periods,
    periodOf: (period) => period,
    columns: [
      column('noted', 'Noted', (period) => period.noted),
      column('null', 'Null', (period) => period.null),
      shareColumn('null_rate', 'Null rate', nullRate),
      column('quiet', 'Quiet', (period) => period.quiet),
      column('failed', 'Failed', (period) => period.failed),
    ],
    behind: useBehind(props, '?outcome=null'),
  }
  const uncounted = (counts: Counts): string =>
    `${formatNumber(counts.quiet)} quiet and ${formatNumber(counts.failed)} failed`

  return (
    <Figure
      agent={agent}
      title="Null reports"
      sentence={`The share of its looks in which the observer found nothing worth noting${looks(total) > 0 ? `: ${formatShare(nullRate(total))} in all` : ''}. Quiet and failed cycles did not look, and count on neither side.`}
      n={`${plural(looks(total), 'look')}, apart from ${uncounted(total)}`}
      thin={looks(total) < ENOUGH && `A rate needs about ${ENOUGH} looks.`}
      lead={
        neverNull && (
          <Notice warning>
            <b className="font-semibold">This observer never finds nothing.</b> It wrote a note in every one of{' '}
            {plural(looks(total), 'look')}. Either the agent shows some habit every time, or the observer is too eager:
            read its notes.
          </Notice>
        )
      }
      table={table}
    >
      {(tools) => (
        <ShareChart
          {...tools}
          label="Null-report rate over time"
          rows={periods}
          series={[{ label: 'Null reports', colour: COLOUR, share: nullRate, size: looks }]}
          describe={(period) => [`${period.null} of ${plural(looks(period), 'look')} found nothing`, uncounted(period)]}
        />
      )}
    </Figure>
  )
}

export function RejectionsFigure(props: Props): ReactNode {
  const { agent, periods } = props
  const total = totalOf(periods)
  const table: Table<ObserverPeriod> = {
    name: 'rejections',
    rows: claims(total) > 0 ? periods : [],
    periodOf: (period) => period,
    columns: [
      column('accepted', 'Accepted', (period) => period.accepted),
      column('rejected', 'Rejected', (period) => period.rejected),
      shareColumn('rejected_share', 'Share rejected', rejectedShare),
    ],
    behind: useBehind(props, ''),
  }

  return (
    <Figure
      agent={agent}
      title="Rejected claims"
      sentence={`The share of the observer’s claims that broke an evidence rule, such as a quote that was not there${claims(total) > 0 ? `: ${formatShare(rejectedShare(total))} in all` : ''}.`}
      n={`${plural(claims(total), 'claim')}, ${formatNumber(total.rejected)} rejected`}
      thin={claims(total) < ENOUGH && `A share needs about ${ENOUGH} claims.`}
      table={table}
    >
      {(tools) => (
        <ShareChart
          {...tools}
          label="Share of claims rejected over time"
          rows={periods}
          series={[{ label: 'Rejected', colour: COLOUR, share: rejectedShare, size: claims }]}
          describe={(period) => [`${period.rejected} of ${plural(claims(period), 'claim')} rejected`]}
        />
      )}
    </Figure>
  )
}
