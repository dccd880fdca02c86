import { useMutation, useQueryClient } from '@tanstack/react-query'
import type { ReactNode } from 'react'
import { stopChat, useChat } from '@/components/data/chat'
import { isNotFound } from '@/components/data/http'
import { setFollowing } from '@/components/observer/follow-store'
import { Empty } from '@/components/ui/empty'
import { FilterSelect } from '@/components/ui/filter-select'
import { Loaded } from '@/components/ui/loaded'
import { Problem } from '@/components/ui/problem'
import { TextLink } from '@/components/ui/text-link'
import type { ChatRequest } from '@/lib/client/views/chat'
import type { ConnectionView } from '@/lib/client/views/models'
import { Composer } from './composer'
import { Introduction } from './introduction'
import { NoModel } from './no-model'
import { chatPath } from './paths'
import { RoundEnd } from './round-end'
import { startRound, useRound } from './round-store'
import { LiveTurn, StoredTurn } from './turns'
import { useChatAddress } from './use-chat-address'
import { useFollowingEnd } from './use-following-end'

interface Props {
  agent: string
  /** The other agents of the workspace. */
  siblings: string[]
  model: ConnectionView
}

export function Conversation({ agent, siblings, model }: Props): ReactNode {
  const [{ conversation, with: invited }, setAddress] = useChatAddress()
  const joining = siblings.filter((name) => name === invited)
  const client = useQueryClient()
  const chat = useChat(conversation)
  const round = useRound(conversation)
  const frame = useFollowingEnd(chat.data?.turns.findLast(({ kind }) => kind === 'message')?.id)

  const asking = useMutation({
    mutationFn: (request: ChatRequest) =>
      startRound(client, agent, { ...request, conversation: conversation ?? undefined, siblings: joining }),
  })
  const stopping = useMutation({ mutationFn: stopChat })
  const busy = round.busy || asking.isPending
  const error = asking.error ?? stopping.error

  async function ask(request: ChatRequest): Promise<boolean> {
    if (busy) return false
    stopping.reset()
    const id = await asking.mutateAsync(request).catch(() => null)
    if (id && !conversation) {
      setFollowing(true)
      void setAddress({ conversation: id })
    }
    return id !== null
  }

  if (isNotFound(chat.error)) {
    return (
      <Empty title="No such chat">
        It may have been deleted. <TextLink href={chatPath(agent)}>Start another</TextLink>
      </Empty>
    )
  }

  return (
    <div ref={frame} className="flex flex-1 flex-col">
      <div className={model.server ? 'flex-1 py-6' : 'pt-6'}>
        {!conversation && model.server && <Introduction agent={agent} onSend={(message) => ask({ message })} />}
        {conversation && (
          <Loaded query={chat} what="the chat">
            {({ turns }) => (
              <>
                <div role="log" aria-label="Conversation" className="space-y-6">
                  {turns.map((turn) => (
                    <StoredTurn key={turn.id} turn={turn} />
                  ))}
                  {round.reply && turns.length <= round.storedTurns && <LiveTurn reply={round.reply} />}
                </div>
                {!busy && model.server && (
                  <RoundEnd turns={turns} speakers={[agent, ...joining]} failures={round.failures} onAsk={ask} />
                )}
              </>
            )}
          </Loaded>
        )}
      </div>
      {model.server ? (
        <div className="sticky bottom-0 bg-paper pb-5">
          {error && <Problem title={asking.error ? 'Not sent' : 'Could not stop'}>{error.message}</Problem>}
          <Composer
            agent={agent}
            busy={busy}
            onSend={(message) => ask({ message })}
            onStop={() => conversation && stopping.mutate(conversation)}
          >
            {siblings.length > 0 && (
              <div className="-ml-1.5 flex max-w-56">
                <FilterSelect
                  label="Who answers"
                  all={`${agent} alone`}
                  options={siblings.map((name) => ({ value: name, label: `${agent}, then ${name}` }))}
                  value={joining[0] ?? null}
                  onChange={(name) => setAddress({ with: name })}
                />
              </div>
            )}
          </Composer>
        </div>
      ) : (
        <div className="py-5">
          <NoModel problem={model.problem} />
        </div>
      )}
    </div>
  )
}
