import { Plus, SlidersHorizontal } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import { useRecentChats } from '@/components/data/chat'
import { useCalendar } from '@/components/format/use-calendar'
import { facts } from '@/components/format/words'
import { Button } from '@/components/ui/button'
import { FilterSelect } from '@/components/ui/filter-select'
import { capitalise } from '@/lib/common/text'
import { CoresDialog } from './cores-dialog'
import { useChatAddress } from './use-chat-address'

export function ChatTools({ agent }: { agent: string }): ReactNode {
  const [{ conversation }, setAddress] = useChatAddress()
  const [editingFrom, setEditingFrom] = useState<HTMLElement | null>(null)
  const chats = useRecentChats(agent).data?.items ?? []
  const calendar = useCalendar()
  const open = (id: string | null): void => void setAddress({ conversation: id }, { history: 'push' })

  return (
    <div className="mt-3 flex flex-wrap items-center gap-2">
      {chats.length > 0 && (
        <FilterSelect
          label="Recent chats"
          all="Recent chats"
          options={chats.map(({ id, opening, expired, startedAt }) => ({
            value: id,
            label: facts(capitalise(calendar.day(calendar.dayOf(startedAt))), expired ? 'text has expired' : opening),
          }))}
          value={conversation}
          onChange={open}
        />
      )}
      {conversation && (
        <Button onClick={() => open(null)}>
          <Plus aria-hidden /> New chat
        </Button>
      )}
      <Button aria-haspopup="dialog" onClick={(event) => setEditingFrom(event.currentTarget)}>
        <SlidersHorizontal aria-hidden /> Cores
      </Button>
      {editingFrom && <CoresDialog agent={agent} opener={editingFrom} onClose={() => setEditingFrom(null)} />}
    </div>
  )
}
