'use client'

import { ChevronLeft } from 'lucide-react'
import Link from 'next/link'
import { useRouter } from 'next/navigation'
import type { ReactNode } from 'react'
import { Allowed } from '@/components/access/allowed'
import { isNotFound } from '@/components/data/http'
import { useEntry } from '@/components/data/self-model'
import { DeleteButton } from '@/components/deletion/delete-button'
import { StateLabel } from '@/components/entries/state-label'
import { meaningOf } from '@/components/entries/states'
import { EntryHoldOuts } from '@/components/hold-out/entry-hold-outs'
import { EntryTurns } from '@/components/packets/entry-turns'
import { MadeUp } from '@/components/sample/made-up'
import { SelectToggle } from '@/components/selection/select-toggle'
import { SelectionScope } from '@/components/selection/selection-scope'
import { agentPath } from '@/components/shell/paths'
import { DeadEnd } from '@/components/ui/dead-end'
import { Loaded } from '@/components/ui/loaded'
import { Page, PageHeader } from '@/components/ui/page'
import { isActionKey } from '@/lib/client/action-key'
import type { EntryDetail } from '@/lib/client/api'
import { CounterExamples } from './counter-examples'
import { EntryFigures } from './entry-figures'
import { EntryHistory } from './entry-history'
import { EntryOpposite } from './entry-opposite'
import { EntryQuotes } from './entry-quotes'
import { RateOverTime } from './rate-over-time'

function Evidence({ entry }: { entry: EntryDetail }): ReactNode {
  if (isActionKey(entry.pattern)) return <EntryTurns entry={entry} />
  return (
    <>
      <EntryQuotes entry={entry} />
      <CounterExamples entry={entry} />
    </>
  )
}

function Entry({ entry }: { entry: EntryDetail }): ReactNode {
  const router = useRouter()
  const actions = (
    <>
      <SelectToggle />
      <DeleteButton
        variant="text"
        items={[{ kind: 'entry', id: entry.id }]}
        label="Delete this entry"
        onDeleted={() => router.replace(agentPath(entry.agent))}
      >
        Delete
      </DeleteButton>
    </>
  )

  return (
    <SelectionScope>
      <Link href={agentPath(entry.agent)} className="mb-3 -ml-1 inline-flex gap-0.5 rounded text-muted hover:text-ink">
        <ChevronLeft aria-hidden className="h-lh w-4 shrink-0" />
        What {entry.agent} keeps doing
      </Link>
      <PageHeader title={entry.statement} action={actions}>
        <p>
          <StateLabel state={entry.state} /> <span className="mx-1">{meaningOf(entry.state, entry.agent)}</span>{' '}
          <MadeUp agent={entry.agent} />
        </p>
      </PageHeader>
      <EntryFigures entry={entry} />
      <EntryOpposite entry={entry} />
      <RateOverTime entry={entry} />
      {!isActionKey(entry.pattern) && <EntryHoldOuts entry={entry} />}
      <EntryHistory entry={entry} />
      <Allowed to="read">
        <Evidence entry={entry} />
      </Allowed>
    </SelectionScope>
  )
}

export function EntryPage({ id }: { id: string }): ReactNode {
  const query = useEntry(id)
  if (isNotFound(query.error)) {
    return (
      <DeadEnd title="No such entry">
        Its evidence may have been deleted, or an import of earlier days may have given it a new beginning.
      </DeadEnd>
    )
  }

  return (
    <Page width="reading">
      <title>{`${query.data?.statement ?? 'Entry'} · Ethogram`}</title>
      <Loaded query={query} what="this entry">
        {(entry) => <Entry entry={entry} />}
      </Loaded>
    </Page>
  )
}
