'use client'

import type { ReactNode } from 'react'
import { usePasses } from '@/components/data/passes'
import { HelpLink } from '@/components/help/help-link'
import { MadeUp } from '@/components/sample/made-up'
import { SelectToggle } from '@/components/selection/select-toggle'
import { SelectionScope } from '@/components/selection/selection-scope'
import { KnownAgent } from '@/components/shell/known-agent'
import { Empty } from '@/components/ui/empty'
import { LoadMore } from '@/components/ui/load-more'
import { Loaded } from '@/components/ui/loaded'
import { Page, PageHeader } from '@/components/ui/page'
import { Section } from '@/components/ui/section'
import { Pass } from './pass'
import { Tonight } from './tonight'

const PAGE_SIZE = 30

function PastNights({ agent }: { agent: string }): ReactNode {
  const query = usePasses(agent, PAGE_SIZE)
  return (
    <Section title="Past nights" gloss="by the day reviewed; a date opens the self-model as that night left it">
      <Loaded query={query} what="the past nights">
        {(passes) =>
          passes.length > 0 ? (
            <ol>
              {passes.map((pass) => (
                <Pass key={pass.day} agent={agent} pass={pass} />
              ))}
            </ol>
          ) : (
            <Empty title="No night yet">The first review runs in the night after the first day with a reply.</Empty>
          )
        }
      </Loaded>
      <LoadMore list={query}>Show earlier nights</LoadMore>
    </Section>
  )
}

export function NightsPage({ agent }: { agent: string }): ReactNode {
  return (
    <KnownAgent agent={agent}>
      <SelectionScope>
        <Page width="reading">
          <PageHeader title="Nights" action={<SelectToggle />}>
            <p>
              Each night a review weighs what {agent} did that day, and gives a{' '}
              <HelpLink to="glossary">verdict</HelpLink> on every habit. <MadeUp agent={agent} />
            </p>
          </PageHeader>
          <Tonight agent={agent} />
          <PastNights agent={agent} />
        </Page>
      </SelectionScope>
    </KnownAgent>
  )
}
