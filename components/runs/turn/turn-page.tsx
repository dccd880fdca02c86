import { type ReactNode, useRef } from 'react'
import { isNotFound } from '@/components/data/http'
import { useCalendar } from '@/components/format/use-calendar'
import { facts } from '@/components/format/words'
import { TurnPacket } from '@/components/packets/turn-packet'
import { MadeUp } from '@/components/sample/made-up'
import { ButtonLink } from '@/components/ui/button'
import { DeadEnd } from '@/components/ui/dead-end'
import { Loaded } from '@/components/ui/loaded'
import { Page, PageHeader } from '@/components/ui/page'
import { Section } from '@/components/ui/section'
import type { TurnView } from '@/lib/client/views/recorder'
import { BackLink } from '../back-link'
import { describeEnding } from '../describe'
import { StateLabel } from '../labels'
import { STATE_LOOKS } from '../looks'
import { runPath, timelinePath } from '../paths'
import { type RunRef, useNeighboursReady, useRun, useTurn } from '../queries'
import { TurnStrip } from '../turn-strip'
import { CausalGraph } from './causal-graph'
import { SelectedEvent } from './selected-event'
import { Stepper } from './stepper'
import { TurnAnswers } from './turn-answers'
import { useStepping } from './use-stepping'

function Turn({ of, view }: { of: RunRef; view: TurnView }): ReactNode {
  const { record } = view
  const turns = useRun(of).data?.turns ?? []
  const when = useCalendar().dateAndTime(record.at)
  const stepping = useStepping(view)
  useNeighboursReady(of, view)
  const details = useRef<HTMLElement>(null)

  function choose(id: string): void {
    stepping.select(id)
    // On a narrow page the details lie beneath the graph.
    if (getComputedStyle(details.current ?? document.body).position !== 'sticky') {
      details.current?.scrollIntoView({ block: 'nearest' })
    }
  }

  return (
    <>
      <BackLink href={timelinePath(of.agent, of.run, record.turn)}>
        Timeline of <bdi>{of.run}</bdi>
      </BackLink>
      <PageHeader
        title={`Turn ${record.turn}`}
        action={<Stepper what="turn" back={stepping.steps.previousTurn} forward={stepping.steps.nextTurn} />}
      >
        <p>
          <StateLabel state={record.state} /> · {STATE_LOOKS[record.state].meaning}
        </p>
        <p className="text-caption">
          {facts(when, describeEnding(record))} <MadeUp agent={of.agent} />
        </p>
      </PageHeader>
      <div className="mt-3 h-7">
        <TurnStrip turns={turns} current={record.turn} onChoose={stepping.goToTurn} />
      </div>
      <TurnAnswers record={record} />
      <Section
        title="What led to what"
        gloss="a line joins each event to its causes; filled dots led to the selected one; ← and → step"
      >
        <div className="mt-3 grid grid-cols-1 items-start gap-x-6 gap-y-4 lg:grid-cols-2">
          <CausalGraph of={of} view={view} selected={stepping.selected?.id ?? ''} onSelect={choose} />
          <SelectedEvent ref={details} of={of} view={view} stepping={stepping} />
        </div>
      </Section>
      <TurnPacket agent={of.agent} run={of.run} turn={record.turn} />
    </>
  )
}

export function TurnPage({ of, turn }: { of: RunRef; turn: number }): ReactNode {
  const query = useTurn(of, turn)
  if (isNotFound(query.error)) {
    return (
      <DeadEnd title="No such turn" action={<ButtonLink href={runPath(of.agent, of.run)}>See the run</ButtonLink>}>
        The run “{of.run}” has no turn {turn}.
      </DeadEnd>
    )
  }
  return (
    <Page>
      <Loaded query={query} what="the turn">
        {(view) => <Turn of={of} view={view} />}
      </Loaded>
    </Page>
  )
}
