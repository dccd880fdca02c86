'use client'

import type { ReactNode } from 'react'
import { useCalendar } from '@/components/format/use-calendar'
import { ModelSpend } from '@/components/settings/model-spend'
import { Loaded } from '@/components/ui/loaded'
import { Page, PageHeader } from '@/components/ui/page'
import { Problem } from '@/components/ui/problem'
import { Section } from '@/components/ui/section'
import type { HealthView } from '@/lib/client/views/health'
import { Findings } from './findings'
import { FailuresSection, LifeSection } from './life'
import { OrgansSection } from './organs'
import { useHealth } from './queries'
import { RecorderSection } from './recorder'
import { BacklogSection, PassesSection } from './work'

function Health({ health, error }: { health: HealthView; error: Error | null }): ReactNode {
  const calendar = useCalendar()
  const { instance, spend } = health
  return (
    <>
      {/* An old "all is well" must not stay up while the server cannot be reached. */}
      {error ? (
        <Problem title={`These figures are from ${calendar.time(health.now)}`}>{error.message}</Problem>
      ) : (
        <Findings findings={health.findings} />
      )}
      {instance && <LifeSection instance={instance} />}
      <BacklogSection backlog={health.backlog} failingJobs={health.failingJobs} />
      <PassesSection passes={health.passes} />
      <OrgansSection organs={health.organs} refusals={instance?.refusals} />
      <RecorderSection recorder={health.recorder} />
      {instance && <FailuresSection failures={instance.failures} />}
      <Section title="Model spend">
        {spend ? (
          <ModelSpend spend={spend} />
        ) : (
          <p className="mt-3 text-muted">No model is connected, so nothing is spent.</p>
        )}
      </Section>
    </>
  )
}

export function HealthPage(): ReactNode {
  const query = useHealth()
  return (
    <Page width="reading">
      <PageHeader title="Health">
        <p>Whether Ethogram is alive, keeping up, and sound.</p>
      </PageHeader>
      <Loaded query={query} what="the figures">
        {(health) => <Health health={health} error={query.error} />}
      </Loaded>
    </Page>
  )
}
