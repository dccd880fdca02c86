import Link from 'next/link'
import type { ReactNode } from 'react'
import { DeleteButton } from '@/components/deletion/delete-button'
import { SelectBox } from '@/components/deletion/select-box'
import { Expired } from '@/components/evidence/expired'
import { Quote } from '@/components/evidence/quote'
import { sourceOf } from '@/components/evidence/source'
import { plural } from '@/components/format/numbers'
import { useCalendar } from '@/components/format/use-calendar'
import { facts } from '@/components/format/words'
import { conversationPath, spanPath } from '@/components/transcript/span-path'
import type { ConversationListing } from '@/lib/client/api'

export function ConversationRow({ agent, listing }: { agent: string; listing: ConversationListing }): ReactNode {
  const { id, opening, match, startedAt, turnCount, notes, expired } = listing
  const when = useCalendar().dateAndTime(startedAt)
  const item = { kind: 'conversation', id } as const

  return (
    <li
      data-row
      tabIndex={-1}
      className="relative flex scroll-my-20 items-start gap-2 border-b py-3 -outline-offset-2 hover:bg-selected/30 has-checked:bg-selected/50"
    >
      <div className="z-1 flex">
        <SelectBox item={item} label={`Select the conversation of ${when}`} />
      </div>
      <div className="min-w-0 flex-1">
        <Link
          href={match ? spanPath(match) : conversationPath(id)}
          prefetch={false}
          dir="auto"
          className="line-clamp-2 pt-px font-serif text-prose after:absolute after:inset-0 sm:line-clamp-1"
        >
          {opening || (expired ? <Expired /> : 'Nothing was said aloud')}
        </Link>
        {match && (
          <p className="mt-0.5">
            <span className="mr-1 text-caption text-muted">{sourceOf(match, agent)}:</span>{' '}
            <Quote span={match} length={200} />
          </p>
        )}
        <p className="mt-0.5 text-caption text-muted">
          {facts(
            when,
            plural(turnCount, 'turn'),
            notes > 0 ? plural(notes, 'note') : 'no notes',
            expired && opening !== '' && 'earlier text has expired',
            listing.agent !== agent && `a conversation of its sibling ${listing.agent}`,
          )}
        </p>
      </div>
      <DeleteButton items={[item]} label={`Delete the conversation of ${when}`} />
    </li>
  )
}
