import type { ReactNode } from 'react'
import { plural } from '@/components/format/numbers'
import type { Comparison } from '@/lib/client/views/research'
import { entriesOf } from '../entries-behind'
import { Figure } from '../frame/figure'
import { FirstFew } from '../frame/first-few'
import type { Gaps } from '../frame/gaps'
import { Notice } from '../frame/notice'
import type { Table } from '../frame/table'
import { useStatements } from '../queries'
import { ComparedRow } from './compared-row'
import { type ComparisonRow, comparisonColumns, comparisonRows } from './comparison-table'

const SHOWN = 10

interface Props {
  agent: string
  /** Names the downloads. */
  name: string
  title: string
  /** What is set side by side. */
  sentence: string
  /** What a group is: "Model". */
  groupLabel: string
  /** What else may differ between the groups. */
  caution: string
  /** Why there is nothing to compare, if there is a plainer reason than small numbers. */
  lacking?: string | false
  comparison: Comparison
  gaps?: Gaps
}

/** Each group's size, by the pattern that the most of its replies were an opportunity for. */
function describeSizes(groups: string[], rows: ComparisonRow[]): string {
  const sizes = groups.map((group) => {
    const own = rows.filter((row) => row.group === group)
    const most = (field: 'opportunities' | 'conversations'): number => Math.max(0, ...own.map((row) => row[field]))
    return `${plural(most('opportunities'), 'reply', 'replies')} in ${plural(most('conversations'), 'conversation')} (${group})`
  })
  return rows.length > 0 ? `up to ${sizes.join(', ')}` : '0 patterns'
}

export function ComparisonFigure(props: Props): ReactNode {
  const { agent, name, title, sentence, groupLabel, caution, lacking, comparison, gaps } = props
  const { groups, patterns, comparisons, lives } = comparison
  const statementOf = useStatements(agent)
  const rows = comparisonRows(comparison)
  const hasDifferences = patterns.some(({ difference }) => difference)
  const table: Table<ComparisonRow> = {
    name,
    rows,
    columns: comparisonColumns(groupLabel, statementOf),
    behind: ({ pattern }) => ({ title: statementOf(pattern), entries: entriesOf(lives, pattern), quotes: { pattern } }),
  }

  return (
    <Figure
      agent={agent}
      title={title}
      sentence={`${sentence} Bars run from 0 to 100%, and show 95% intervals with the conversation as the unit.`}
      n={describeSizes(groups, rows)}
      thin={!hasDifferences && (lacking || 'A difference needs 20 opportunities in 5 conversations on each side.')}
      lead={
        hasDifferences && (
          <Notice>
            This comparison is observational: {caution} The range of each difference allows for the{' '}
            {plural(comparisons, 'comparison')} made. A suggestive one would exclude zero had it been the only one.
            Those that could be chance are listed last.
          </Notice>
        )
      }
      table={table}
      gaps={gaps}
    >
      {({ open }) => (
        <FirstFew items={patterns} count={SHOWN} noun="patterns">
          {(shown) => (
            <ol aria-label="Largest differences first" className="divide-y border-b">
              {shown.map((compared) => {
                const row = rows.find(({ pattern }) => pattern === compared.pattern)
                return (
                  <ComparedRow
                    key={compared.pattern}
                    statement={statementOf(compared.pattern)}
                    groups={groups}
                    compared={compared}
                    onOpen={() => row && open(row)}
                  />
                )
              })}
            </ol>
          )}
        </FirstFew>
      )}
    </Figure>
  )
}
