'use client'

import { parseAsString, parseAsStringLiteral, useQueryStates } from 'nuqs'
import type { ReactNode } from 'react'
import { HelpLink } from '@/components/help/help-link'
import { MadeUp } from '@/components/sample/made-up'
import { SelectToggle } from '@/components/selection/select-toggle'
import { SelectionScope } from '@/components/selection/selection-scope'
import { KnownAgent } from '@/components/shell/known-agent'
import { Page, PageHeader } from '@/components/ui/page'
import type { ShownNote } from './fold-contradictions'
import { FollowSwitch } from './follow-switch'
import { LiveFeed } from './live-feed'
import { ModelReading } from './model-reading'
import { OUTCOME_MEANINGS, OUTCOMES, OutcomeFilter } from './outcome-filter'
import { StatusLine } from './status-line'
import { ConversationFilter, OBSERVERS, ObserverFilter, PatternFilter } from './subject-filters'

const FILTER = {
  outcome: parseAsStringLiteral(OUTCOMES),
  observer: parseAsStringLiteral(OBSERVERS),
  pattern: parseAsString,
  conversation: parseAsString,
}

export function ObserverPage({ agent }: { agent: string }): ReactNode {
  const [filter, setFilter] = useQueryStates(FILTER)
  const { outcome, observer, pattern, conversation } = filter
  const featured = (note: ShownNote): boolean =>
    !pattern || note.pattern === pattern || note.contradicts?.pattern === pattern

  const header = (
    <div className="-mx-2 flex items-center justify-between gap-4 bg-paper px-2 py-3.5">
      <StatusLine agent={agent} />
      <FollowSwitch />
    </div>
  )

  return (
    <KnownAgent agent={agent}>
      <SelectionScope>
        <Page width="reading">
          <PageHeader title="Observer" action={<SelectToggle />}>
            <p>
              It reads {agent}’s conversations as they happen. Each look is a <HelpLink to="glossary">cycle</HelpLink>,
              and all are listed here. <MadeUp agent={agent} />
            </p>
          </PageHeader>
          <ModelReading agent={agent} />
          <div className="mt-5 mb-1 flex flex-wrap gap-2">
            <OutcomeFilter outcome={outcome} onChange={(next) => setFilter({ outcome: next })} />
            <ObserverFilter
              agent={agent}
              value={observer}
              onChange={(next) => setFilter({ observer: OBSERVERS.find((each) => each === next) ?? null })}
            />
            <PatternFilter agent={agent} value={pattern} onChange={(next) => setFilter({ pattern: next })} />
            <ConversationFilter
              agent={agent}
              value={conversation}
              onChange={(next) => setFilter({ conversation: next })}
            />
          </div>
          {outcome && <p className="mt-3 text-caption text-muted">{OUTCOME_MEANINGS[outcome]}</p>}
          <LiveFeed agent={agent} filter={filter} header={header} featured={featured} />
        </Page>
      </SelectionScope>
    </KnownAgent>
  )
}
