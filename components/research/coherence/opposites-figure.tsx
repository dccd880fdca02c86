import type { ReactNode } from 'react'
import { plural } from '@/components/format/numbers'
import { useCalendar } from '@/components/format/use-calendar'
import type { LifecycleStudy, OppositeSpell } from '@/lib/client/views/research'
import { formatPeriod } from '../format'
import { column } from '../frame/columns'
import { Figure } from '../frame/figure'
import type { Table } from '../frame/table'
import { type Lane, Timeline } from '../frame/timeline'
import { useOverview, useStatements } from '../queries'

const patternsOf = ({ entries }: OppositeSpell): string[] => entries.map(({ pattern }) => pattern)

export function OppositesFigure({ agent, study }: { agent: string; study: LifecycleStudy }): ReactNode {
  const calendar = useCalendar()
  const statementOf = useStatements(agent)
  const span = useOverview(agent).data?.span
  const { opposites, lives } = study
  const believed = lives.filter(({ history }) => history.some(({ state }) => state === 'established')).length
  const nameOf = (spell: OppositeSpell): string => patternsOf(spell).map(statementOf).join(' / ')

  const table: Table<OppositeSpell> = {
    name: 'opposites',
    rows: opposites,
    periodOf: (spell) => spell,
    columns: [
      { key: 'patterns', label: 'Patterns', value: (spell) => patternsOf(spell).join(' '), show: nameOf },
      column('open', 'Still believed', (spell) => spell.open),
    ],
    behind: (spell) => ({ title: `Believed at once, ${formatPeriod(spell, calendar)}`, entries: spell.entries }),
  }
  const laneOf = (spell: OppositeSpell, open: () => void): Lane => ({
    key: spell.entries.map(({ id }) => id).join(),
    title: nameOf(spell),
    open,
    bars: [{ ...spell, label: `Both believed, ${formatPeriod(spell, calendar)}`, look: 'h-2.5 bg-fading' }],
  })

  return (
    <Figure
      agent={agent}
      title="Opposites believed at once"
      sentence={`When a habit and its opposite were both established or fading. Both can be true, of different replies.${opposites.length === 0 && believed > 0 ? ' It did not happen in these days.' : ''}`}
      n={`${plural(opposites.length, 'pair')} among ${plural(believed, 'believed entry', 'believed entries')}`}
      thin={believed === 0 && 'Nothing was believed in these days.'}
      table={table}
    >
      {({ open, gaps }) =>
        span && <Timeline span={span} gaps={gaps} lanes={opposites.map((spell) => laneOf(spell, () => open(spell)))} />
      }
    </Figure>
  )
}
