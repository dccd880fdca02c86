'use client'

import { PenLine, Plus } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import { Allowed, useMay } from '@/components/access/allowed'
import { plural } from '@/components/format/numbers'
import { packetsPath } from '@/components/packets/paths'
import { KnownAgent } from '@/components/shell/known-agent'
import { Button } from '@/components/ui/button'
import { Disclosure } from '@/components/ui/disclosure'
import { Empty } from '@/components/ui/empty'
import { Loaded } from '@/components/ui/loaded'
import { Page, PageHeader } from '@/components/ui/page'
import { Section } from '@/components/ui/section'
import { TextLink } from '@/components/ui/text-link'
import type { PatternListing } from '@/lib/client/patterns'
import { ObserveAgain } from './observe-again'
import { PatternForm } from './pattern-form'
import { PatternList } from './pattern-row'
import { PlainForm } from './plain-form'
import { usePatterns } from './queries'

interface Props {
  agent: string
  listings: PatternListing[]
}

function OwnPatterns({ agent, listings }: Props): ReactNode {
  const [writing, setWriting] = useState<'phrases' | 'plain' | null>(null)
  const close = (): void => setWriting(null)
  const mayWrite = useMay()('steward')
  if (!mayWrite && listings.length === 0) return null
  return (
    <Section title="Your own" gloss="what you want watched, in every agent">
      <PatternList listings={listings} />
      {writing === 'phrases' && <PatternForm agent={agent} onClose={close} />}
      {writing === 'plain' && <PlainForm agent={agent} onClose={close} />}
      {mayWrite && writing === null && (
        <div className="mt-3 flex flex-wrap gap-2">
          <Button onClick={() => setWriting('phrases')}>
            <Plus aria-hidden />
            New pattern
          </Button>
          <Button onClick={() => setWriting('plain')}>
            <PenLine aria-hidden />
            Describe one in plain words
          </Button>
        </div>
      )}
    </Section>
  )
}

function StockPhrases({ agent, listings }: Props): ReactNode {
  const measured = listings.filter(({ endedOn }) => endedOn === null)
  const ended = listings.filter(({ endedOn }) => endedOn !== null)
  return (
    <Section title="Stock phrases" gloss={`found in ${agent}’s own words, and counted from the next day`}>
      <PatternList listings={measured} />
      {measured.length === 0 && (
        <Empty title="None at present">
          Each night Ethogram looks for wordings that recur in several conversations on at least two days.
        </Empty>
      )}
      {ended.length > 0 && (
        <Disclosure size="heading" className="mt-2" summary={`${plural(ended.length, 'phrase')} no longer measured`}>
          <PatternList listings={ended} />
        </Disclosure>
      )}
    </Section>
  )
}

function OfActions({ agent, listings }: Props): ReactNode {
  if (listings.length === 0) return null
  const seen = listings.filter(({ entry, mutedSince }) => entry || mutedSince)
  const others = listings.filter((listing) => !seen.includes(listing))
  return (
    <Section title="Mispredicted actions" gloss={`read from ${agent}’s recorded runs`}>
      <PatternList listings={seen} />
      {others.length > 0 && (
        <Disclosure size="heading" className="mt-2" summary={`${plural(others.length, 'pattern')} with no entry`}>
          <PatternList listings={others} />
        </Disclosure>
      )}
      <p className="mt-2 text-caption text-muted">
        Only <TextLink href={packetsPath(agent)}>learning packets</TextLink> that the critic admits are counted.
      </p>
    </Section>
  )
}

function Patterns({ agent, listings }: Props): ReactNode {
  const from = (wanted: PatternListing['origin']): PatternListing[] =>
    listings.filter(({ origin }) => origin === wanted)
  return (
    <>
      <OwnPatterns agent={agent} listings={from('steward')} />
      {from('proposed').length > 0 && (
        <Section title="Proposed by the model" gloss={`noticed in ${agent}, and counted from the next reply`}>
          <PatternList listings={from('proposed')} />
        </Section>
      )}
      <OfActions agent={agent} listings={from('recorded')} />
      <StockPhrases agent={agent} listings={from('discovered')} />
      <Section title="Catalogue" gloss="built in, with honesty and reliability first">
        <PatternList listings={from('catalogue')} />
      </Section>
    </>
  )
}

export function PatternsPage({ agent }: { agent: string }): ReactNode {
  const patterns = usePatterns(agent)
  return (
    <KnownAgent agent={agent}>
      <Page>
        <PageHeader title={`What is looked for in ${agent}`}>
          <Allowed to="steward">
            <p>Mute a pattern, and from today it is not noted in any agent or told to any.</p>
          </Allowed>
        </PageHeader>
        <Allowed to="steward">
          <ObserveAgain agent={agent} />
        </Allowed>
        <Loaded query={patterns} what="the patterns">
          {(listings) => <Patterns agent={agent} listings={listings} />}
        </Loaded>
      </Page>
    </KnownAgent>
  )
}
