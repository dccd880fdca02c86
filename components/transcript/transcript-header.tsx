import { ChevronLeft } from 'lucide-react'
import Link from 'next/link'
import { useRouter } from 'next/navigation'
import type { ReactNode } from 'react'
import { DeleteButton } from '@/components/deletion/delete-button'
import { plural } from '@/components/format/numbers'
import { useCalendar } from '@/components/format/use-calendar'
import { facts, listOf } from '@/components/format/words'
import { MadeUp } from '@/components/sample/made-up'
import { conversationsPath } from '@/components/shell/paths'
import { PageHeader } from '@/components/ui/page'
import type { Transcript } from '@/lib/client/api'
import { isSibling } from './turn-heading'

export function TranscriptHeader({ transcript }: { transcript: Transcript }): ReactNode {
  const { id, agent, turns, startedAt, externalId } = transcript
  const router = useRouter()
  const calendar = useCalendar()
  const listPath = conversationsPath(agent)
  const siblings = new Set(turns.flatMap(({ speaker }) => (isSibling(speaker, agent) ? (speaker.name ?? []) : [])))
  const when = calendar.dateAndTime(startedAt)

  return (
    <>
      <Link href={listPath} className="mb-3 -ml-1 inline-flex gap-0.5 rounded text-muted hover:text-ink">
        <ChevronLeft aria-hidden className="h-lh w-4 shrink-0" />
        {agent}’s conversations
      </Link>
      <PageHeader
        title={turns.some(({ dated }) => dated) ? `Conversation of ${when}` : `Conversation received ${when}`}
        action={
          <DeleteButton
            variant="text"
            label="Delete conversation"
            items={[{ kind: 'conversation', id }]}
            onDeleted={() => router.replace(listPath)}
          />
        }
      >
        <p>
          {facts(
            plural(turns.length, 'turn'),
            siblings.size > 0 && `${listOf([...siblings])} also took part`,
            externalId && `id ${externalId}`,
          )}{' '}
          <MadeUp agent={agent} />
        </p>
      </PageHeader>
    </>
  )
}
