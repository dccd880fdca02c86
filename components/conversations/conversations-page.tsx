'use client'

import { useQueryState } from 'nuqs'
import type { ReactNode } from 'react'
import { Allowed, useMay } from '@/components/access/allowed'
import { useConversationList } from '@/components/data/transcripts'
import { SelectionBar } from '@/components/deletion/selection-bar'
import { SELECTION_LIMIT, useSelection } from '@/components/deletion/use-selection'
import { plural } from '@/components/format/numbers'
import { MadeUp } from '@/components/sample/made-up'
import { KnownAgent } from '@/components/shell/known-agent'
import { IMPORT_PATH } from '@/components/shell/paths'
import { Checkbox } from '@/components/ui/checkbox'
import { Empty } from '@/components/ui/empty'
import { LoadMore } from '@/components/ui/load-more'
import { Loaded } from '@/components/ui/loaded'
import { Page, PageHeader } from '@/components/ui/page'
import { TextLink } from '@/components/ui/text-link'
import { useSettled } from '@/components/ui/use-settled'
import type { ConversationListing, Deletable } from '@/lib/client/api'
import { ConversationRow } from './conversation-row'
import { SearchField } from './search-field'

function NoConversations({ searched }: { searched: boolean }): ReactNode {
  const mayAdd = useMay()('steward')
  if (searched) {
    return (
      <Empty title="Nothing matches">
        Search finds whole words in what was said, but not in tool calls or their results. Put a phrase in "quotation
        marks", or a minus before a -word to leave it out.
      </Empty>
    )
  }
  return (
    <Empty title="No conversations">
      {mayAdd ? <TextLink href={IMPORT_PATH}>Add some</TextLink> : 'A steward can add some'}, and the observer reads
      them as they arrive.
    </Empty>
  )
}

interface ListProps {
  agent: string
  listings: ConversationListing[]
  hasMore: boolean
}

function ConversationList({ agent, listings, hasMore }: ListProps): ReactNode {
  const selection = useSelection()
  const items = listings.slice(0, SELECTION_LIMIT).map(({ id }): Deletable => ({ kind: 'conversation', id }))
  const count = plural(listings.length, 'conversation')

  return (
    <>
      <div className="flex items-center gap-2 border-b py-1.5">
        <Allowed to="steward">
          <Checkbox
            label="Select all that are listed"
            checked={items.every(selection.has)}
            onChange={(checked) => selection.set(items, checked)}
          />
        </Allowed>
        <p role="status" className="text-caption text-muted">
          {hasMore ? `The latest ${count}` : count}
        </p>
      </div>
      <ul aria-label="Conversations">
        {listings.map((listing) => (
          <ConversationRow key={listing.id} agent={agent} listing={listing} />
        ))}
      </ul>
    </>
  )
}

export function ConversationsPage({ agent }: { agent: string }): ReactNode {
  const [typed, setTyped] = useQueryState('q', { defaultValue: '' })
  const words = useSettled(typed.trim())
  const query = useConversationList(agent, words)

  return (
    <KnownAgent agent={agent}>
      <Page width="reading">
        <PageHeader title="Conversations">
          <p>
            Everything that {agent} took part in, with the observer’s notes beside the words. <MadeUp agent={agent} />
          </p>
        </PageHeader>
        <div className="sticky top-0 z-10 mt-3 bg-paper py-3">
          <SearchField label="Search what was said" value={typed} onChange={setTyped} />
        </div>
        <Loaded query={query} what="the conversations">
          {(listings) =>
            listings.length > 0 ? (
              <ConversationList agent={agent} listings={listings} hasMore={query.hasNextPage} />
            ) : (
              <NoConversations searched={words !== ''} />
            )
          }
        </Loaded>
        <LoadMore list={query}>Show earlier conversations</LoadMore>
        <SelectionBar />
      </Page>
    </KnownAgent>
  )
}
