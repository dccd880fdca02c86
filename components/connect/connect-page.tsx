'use client'

import { parseAsString, parseAsStringLiteral, useQueryState } from 'nuqs'
import type { ReactNode } from 'react'
import { useMe } from '@/components/account/queries'
import { Glyph } from '@/components/ui/glyph'
import { Loaded } from '@/components/ui/loaded'
import { NameField } from '@/components/ui/name-field'
import { Page, PageHeader } from '@/components/ui/page'
import { Section } from '@/components/ui/section'
import type { ConnectView, Way } from '@/lib/client/views/connect'
import { Arrivals } from './arrivals'
import { Briefings } from './briefings'
import { MirrorSection } from './mirror-section'
import { useAgentToken, useConnect } from './queries'
import { Snippet } from './snippet'
import { TokenOffer } from './token-offer'
import { UpstreamField } from './upstream-field'
import { WAYS } from './ways'

const EXAMPLE_AGENT = 'my-agent'
const EXAMPLE_TOKEN = 'YOUR_TOKEN'
const WAY_NAMES = Object.keys(WAYS) as Way[]

const parseAsWay = parseAsStringLiteral(WAY_NAMES).withDefault('proxy')

function Snippets({ way, connect }: { way: Way; connect: ConnectView }): ReactNode {
  const [agent, setAgent] = useQueryState('agent', parseAsString.withDefault(''))
  const name = agent.trim().toWellFormed() || EXAMPLE_AGENT
  const needsToken = useMe().data?.accounts
  const making = useAgentToken()
  const token = making.variables === name ? making.data?.token : undefined
  const target = { url: location.origin, agent: name, token: needsToken ? (token ?? EXAMPLE_TOKEN) : undefined }
  return (
    <Section title="In your agent" gloss="a new name makes a new agent">
      <div className="mt-4">
        <NameField label="Agent’s name" placeholder={EXAMPLE_AGENT} value={agent} onChange={setAgent} />
      </div>
      {needsToken && <TokenOffer agent={name} token={token} making={making} />}
      {WAYS[way].snippets(target, connect).map((snippet) => (
        <Snippet key={snippet.title} {...snippet} />
      ))}
    </Section>
  )
}

function Ways({ connect }: { connect: ConnectView }): ReactNode {
  const [way, setWay] = useQueryState('way', parseAsWay)
  const isConnected = (name: Way): boolean =>
    connect.traffic.some((traffic) => traffic.way === name && traffic.outcome === 'recorded')

  return (
    <>
      <nav aria-label="Ways to connect" className="mt-5 flex flex-wrap gap-x-3 border-b sm:gap-x-5">
        {WAY_NAMES.map((name) => (
          <button
            key={name}
            type="button"
            aria-current={name === way ? 'page' : undefined}
            onClick={() => setWay(name)}
            className="-mb-px border-b-2 border-transparent py-2 font-medium text-muted hover:text-ink aria-[current]:border-ink aria-[current]:text-ink"
          >
            {WAYS[name].label}
            {isConnected(name) && (
              <>
                <Glyph shape="full" className="ml-1.5 text-established" />
                <span className="sr-only">, connected</span>
              </>
            )}
          </button>
        ))}
      </nav>
      <p className="mt-4 text-ink-soft">{WAYS[way].summary}</p>
      <Arrivals traffic={connect.traffic.filter((traffic) => traffic.way === way)} />
      {way === 'proxy' && (
        <Section title="Your provider" gloss="the only addresses that calls are passed on to">
          {connect.upstreams.map((upstream) => (
            <UpstreamField key={upstream.dialect} upstream={upstream} />
          ))}
        </Section>
      )}
      <Snippets way={way} connect={connect} />
      {way === 'proxy' && <Briefings briefed={connect.briefed} />}
      {way === 'recorder' && <MirrorSection />}
      {way === 'api' && (
        <p className="mt-4 text-muted">
          Every route is described in the{' '}
          <a href="/api/v1/openapi.json" className="text-ink underline underline-offset-2">
            OpenAPI document
          </a>
          .
        </p>
      )}
    </>
  )
}

export function ConnectPage({ title }: { title: string }): ReactNode {
  const connect = useConnect()
  return (
    <Page width="reading">
      <PageHeader title={title}>
        <p>Have a running agent’s conversations observed as they happen, by any one way, or its actions recorded.</p>
      </PageHeader>
      <Loaded query={connect} what="the connections">
        {(view) => <Ways connect={view} />}
      </Loaded>
    </Page>
  )
}
