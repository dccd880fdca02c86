'use client'

import type { ReactNode } from 'react'
import { Allowed } from '@/components/access/allowed'
import { ExchangeBox } from '@/components/exchange/exchange-box'
import { SampleOffer } from '@/components/sample/sample-offer'
import { CONNECT_PATH } from '@/components/shell/paths'
import { Page, PageHeader } from '@/components/ui/page'
import { Section } from '@/components/ui/section'
import { TextLink } from '@/components/ui/text-link'
import { EarlierImports } from './earlier-imports'
import { FileImport } from './file-import'
import { useFollowedImport } from './use-followed-import'
import { WatchedFolders } from './watched-folders'

export function ImportPage({ title, firstRun = false }: { title: string; firstRun?: boolean }): ReactNode {
  const followed = useFollowedImport(firstRun)

  return (
    <Page width="reading">
      <PageHeader title={title}>
        <p className="max-w-2xl text-[0.9375rem]/6">
          Ethogram reads an AI assistant’s conversations and keeps a record of its habits, each backed by exact quotes
          and believed only while it keeps happening.
        </p>
      </PageHeader>
      <FileImport followed={followed} />
      <Allowed to="instance">
        <WatchedFolders onStarted={followed.follow} onShow={followed.show} />
      </Allowed>
      <Section title="Building an agent of your own?">
        <p className="mt-3 text-muted">
          <TextLink href={CONNECT_PATH}>Connect it</TextLink> and its conversations arrive as they happen.
        </p>
      </Section>
      <Section title="No file at hand?">
        <SampleOffer busy={followed.running} onStarted={followed.follow} />
      </Section>
      <Section title="Or paste an exchange" gloss="as plain text or JSON, and watch the observer read it">
        <ExchangeBox />
      </Section>
      <EarlierImports shownId={followed.id} onShow={followed.show} />
    </Page>
  )
}
