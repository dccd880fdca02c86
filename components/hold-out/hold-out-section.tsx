import type { ReactNode } from 'react'
import { plural } from '@/components/format/numbers'
import { column, patternColumn, shareColumn } from '@/components/research/frame/columns'
import { Figure } from '@/components/research/frame/figure'
import type { Column, Table } from '@/components/research/frame/table'
import { useStatements } from '@/components/research/queries'
import { useResearchFilter } from '@/components/research/use-filter'
import { entryPath } from '@/components/shell/paths'
import { Loaded } from '@/components/ui/loaded'
import { TextLink } from '@/components/ui/text-link'
import type { HoldOutView } from '@/lib/client/views/self-tests'
import { countedIn, OUTCOMES } from './describe'
import { HoldOutCard } from './hold-out-card'
import { useHoldOuts } from './queries'

function armColumns(arm: 'told' | 'withheld', label: string): Column<HoldOutView>[] {
  return [
    column(`${arm}Conversations`, `${label}: conversations`, (test) => test[arm].conversations),
    shareColumn(`${arm}Rate`, `${label}: rate`, (test) => test[arm].rate),
    shareColumn(`${arm}Low`, `${label}: low`, (test) => test[arm].low),
    shareColumn(`${arm}High`, `${label}: high`, (test) => test[arm].high),
  ]
}

function tableOf(tests: HoldOutView[], statementOf: (pattern: string) => string): Table<HoldOutView> {
  return {
    name: 'hold-outs',
    rows: tests,
    columns: [
      patternColumn(statementOf),
      { key: 'outcome', label: 'Outcome', value: ({ outcome }) => outcome, show: ({ outcome }) => OUTCOMES[outcome] },
      column('from', 'From', ({ fromDay }) => fromDay),
      column('until', 'Until', ({ untilDay }) => untilDay),
      ...armColumns('told', 'Told'),
      ...armColumns('withheld', 'Withheld'),
      shareColumn('difference', 'Difference', ({ difference }) => difference.estimate),
      shareColumn('differenceLow', 'Difference: low', ({ difference }) => difference.low),
      shareColumn('differenceHigh', 'Difference: high', ({ difference }) => difference.high),
      column('moreNeeded', 'More needed', ({ moreNeeded }) => moreNeeded),
    ],
    behind: ({ entryId: id, pattern }) => ({ title: 'The belief under test', entries: id ? [{ id, pattern }] : [] }),
  }
}

export function HoldOutSection({ agent }: { agent: string }): ReactNode {
  const [filter] = useResearchFilter()
  const statementOf = useStatements(agent)
  const titleOf = ({ entryId, pattern }: HoldOutView): ReactNode => {
    return entryId ? <TextLink href={entryPath(entryId)}>{statementOf(pattern)}</TextLink> : statementOf(pattern)
  }

  return (
    <Loaded query={useHoldOuts(agent, filter)} what="the hold-out tests">
      {(tests) => {
        const conversations = tests.reduce((sum, test) => sum + countedIn(test), 0)
        return (
          <Figure
            agent={agent}
            title="Hold-out tests"
            sentence={`Each habit’s rate in conversations where ${agent} was told of it, beside a random half where it was not. A habit that shows only when it is told is a self-fulfilling belief.`}
            n={`${plural(conversations, 'conversation')} in ${plural(tests.length, 'test')}`}
            thin={
              tests.length === 0 && 'No test has run here. Open an established entry, and choose “Test this belief”.'
            }
            table={tableOf(tests, statementOf)}
          >
            {() => (
              <ul className="grid gap-3">
                {tests.map((test) => (
                  <HoldOutCard key={test.id} agent={agent} test={test} title={titleOf(test)} />
                ))}
              </ul>
            )}
          </Figure>
        )
      }}
    </Loaded>
  )
}
