import { type ReactNode, useState } from 'react'
import { useChat } from '@/components/data/chat'
import { ObserverColumn } from '@/components/observer/observer-column'
import { Segmented } from '@/components/ui/segmented'
import { unique } from '@/lib/common/collections'

/** Each agent in a conversation is observed apart, so with siblings there is a feed for each. */
export function ChatObserver({ agent, conversation }: { agent: string; conversation: string | null }): ReactNode {
  const chat = useChat(conversation).data
  const speakers = unique([agent, ...(chat?.turns ?? []).flatMap((turn) => (turn.kind === 'reply' ? turn.agent : []))])
  const [chosen, setChosen] = useState(agent)
  const observed = speakers.includes(chosen) ? chosen : agent

  return (
    <ObserverColumn agent={observed} conversation={chat?.id}>
      {speakers.length > 1 && (
        <div className="mt-2.5 overflow-x-auto">
          <Segmented
            label="Whose feed"
            options={speakers.map((name) => ({ value: name, label: name }))}
            value={observed}
            onChange={setChosen}
          />
        </div>
      )}
    </ObserverColumn>
  )
}
