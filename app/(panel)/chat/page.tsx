import type { Metadata } from 'next'
import type { ReactNode } from 'react'
import { NewChatPage } from '@/components/chat/new-chat-page'

export const metadata: Metadata = { title: 'Start a chat' }

export default function NewChat(): ReactNode {
  return <NewChatPage />
}
