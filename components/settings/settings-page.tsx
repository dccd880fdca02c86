'use client'

import Link from 'next/link'
import { parseAsStringLiteral, useQueryState } from 'nuqs'
import type { ReactNode } from 'react'
import { useMay } from '@/components/access/allowed'
import { useSettings } from '@/components/data/settings'
import { Loaded } from '@/components/ui/loaded'
import { Page, PageHeader } from '@/components/ui/page'
import { AgentsTab } from './agents-tab'
import { DataTab } from './data-tab'
import { LogTab } from './log-tab'
import { ModelTab } from './model-tab'
import { SETTINGS_PATH } from './paths'
import { SettingsForm } from './settings-form'

const TABS = { rules: 'Rules', model: 'Model', agents: 'Agents', data: 'Your data', log: 'Deletion log' }

const parseAsTab = parseAsStringLiteral(Object.keys(TABS) as (keyof typeof TABS)[]).withDefault('rules')

export function SettingsPage(): ReactNode {
  const [tab] = useQueryState('tab', parseAsTab)
  const settings = useSettings()
  const isSteward = useMay()('steward')

  return (
    <Page width="reading">
      <PageHeader title="Settings">
        <p>How habits come to be believed, which model is used, which agents are observed, and what is kept.</p>
        {!isSteward && <p>Only a steward can change them.</p>}
      </PageHeader>
      <nav aria-label="Settings" className="mt-5 flex flex-wrap gap-x-4 border-b sm:gap-x-5">
        {Object.entries(TABS).map(([name, label]) => (
          <Link
            key={name}
            href={`${SETTINGS_PATH}?tab=${name}`}
            aria-current={name === tab ? 'page' : undefined}
            className="-mb-px border-b-2 border-transparent py-2 font-medium whitespace-nowrap text-muted hover:text-ink aria-[current]:border-ink aria-[current]:text-ink"
          >
            {label}
          </Link>
        ))}
      </nav>

      {/* Hidden rather than removed, so that a look at another tab keeps what was typed. */}
      <div hidden={tab !== 'rules' && tab !== 'data'}>
        <Loaded query={settings} what="the settings">
          {(saved) => (
            <>
              <div hidden={tab !== 'rules'}>
                <SettingsForm
                  saved={saved}
                  groups={['believing', 'forgetting', 'nights', 'observer']}
                  outcome="Every entry follows these settings."
                />
              </div>
              <div hidden={tab !== 'data'}>
                <SettingsForm saved={saved} groups={['retention']} outcome="The period applies from now on." />
              </div>
            </>
          )}
        </Loaded>
      </div>
      {tab === 'model' && <ModelTab />}
      {tab === 'agents' && <AgentsTab />}
      {tab === 'data' && isSteward && <DataTab />}
      {tab === 'log' && <LogTab />}
    </Page>
  )
}
