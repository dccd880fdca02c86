'use client'

import { useRouter } from 'next/navigation'
import { type ReactNode, useEffect, useState } from 'react'
import { useKnownMay, useMay } from '@/components/access/allowed'
import { AccountMenu } from '@/components/account/account-menu'
import { useAgents } from '@/components/data/agents'
import { ImportPage } from '@/components/import/import-page'
import { useImportId } from '@/components/import/use-followed-import'
import { ConnectionNotice } from '@/components/shell/connection-notice'
import { defaultAgent, useLastAgent } from '@/components/shell/last-agent-store'
import { agentPath } from '@/components/shell/paths'
import { Wordmark } from '@/components/shell/wordmark'
import { Empty } from '@/components/ui/empty'
import { Loaded } from '@/components/ui/loaded'
import { Page } from '@/components/ui/page'
import { TextLink } from '@/components/ui/text-link'

function NothingYet(): ReactNode {
  const may = useKnownMay()
  if (!may || may('steward')) return null
  return <Empty title="No agents yet">An agent appears here once a steward has added its conversations.</Empty>
}

export function HomePage(): ReactNode {
  const router = useRouter()
  const agents = useAgents()
  const mayImport = useMay()('steward')
  const lastName = useLastAgent((state) => state.name)
  const [importId] = useImportId()
  const agent = defaultAgent(agents.data ?? [], lastName)

  // Once it is a first run it stays one: the first agent appears in the middle of an import, or of a typed exchange.
  const [firstRun, setFirstRun] = useState(importId !== null)
  if (!firstRun && agents.data?.length === 0 && !agents.isFetching) setFirstRun(true)

  useEffect(() => {
    if (!firstRun && agent) router.replace(agentPath(agent.name))
  }, [firstRun, agent, router])

  return (
    <div className="mx-auto max-w-208">
      <header className="flex flex-wrap items-center justify-end gap-x-6 gap-y-2 px-5 pt-5 pb-2 text-muted md:px-9 md:pt-8 md:pb-8">
        <span className="mr-auto shrink-0 text-ink">
          <Wordmark />
        </span>
        {firstRun && agent && <TextLink href={agentPath(agent.name)}>Open the panel</TextLink>}
        <AccountMenu className="w-44" />
      </header>
      <main>
        {firstRun && mayImport ? (
          <ImportPage title="What does your assistant keep doing?" firstRun />
        ) : (
          <Page>
            <Loaded query={agents} what="your agents">
              {(all) => all.length === 0 && <NothingYet />}
            </Loaded>
          </Page>
        )}
      </main>
      <ConnectionNotice />
    </div>
  )
}
