'use client'

import type { ReactNode } from 'react'
import { useAgents } from '@/components/data/agents'
import { useModel } from '@/components/data/models'
import { MadeUp } from '@/components/sample/made-up'
import { MODEL_PATH } from '@/components/settings/paths'
import { conversationPath } from '@/components/transcript/span-path'
import { Loaded } from '@/components/ui/loaded'
import { PageHeader } from '@/components/ui/page'
import { TextLink } from '@/components/ui/text-link'
import { ChatObserver } from './chat-observer'
import { ChatTools } from './chat-tools'
import { Conversation } from './conversation'
import { NEW_CHAT_PATH } from './paths'
import { useChatAddress } from './use-chat-address'

/** The agent need not exist yet: its first message creates it. */
export function ChatPage({ agent }: { agent: string }): ReactNode {
  const [{ conversation }] = useChatAddress()
  const names = useAgents().data?.map(({ name }) => name)
  const exists = names?.includes(agent) ?? false
  const model = useModel()
  const modelName = model.data?.server?.model

  return (
    <div className="xl:grid xl:grid-cols-[minmax(0,1fr)_clamp(20rem,25vw,26rem)]">
      <div className="mx-auto flex min-h-[70dvh] w-full max-w-3xl flex-col px-5 pt-6 md:min-h-dvh md:px-9">
        <PageHeader title={`Chat with ${agent}`}>
          <p className="flex flex-wrap gap-x-4 gap-y-1">
            {modelName && (
              <span>
                Speaks through <TextLink href={MODEL_PATH}>{modelName}</TextLink>
              </span>
            )}
            {names && !exists && <span>Your first message creates this agent.</span>}
            {conversation && <TextLink href={conversationPath(conversation)}>Transcript and notes</TextLink>}
            {exists && <TextLink href={NEW_CHAT_PATH}>Another agent</TextLink>}
            <MadeUp agent={agent} />
          </p>
        </PageHeader>
        {exists && <ChatTools agent={agent} />}
        <Loaded query={model} what="the model’s settings">
          {(view) => (
            <Conversation agent={agent} siblings={names?.filter((name) => name !== agent) ?? []} model={view} />
          )}
        </Loaded>
      </div>
      {exists && <ChatObserver agent={agent} conversation={conversation} />}
    </div>
  )
}
