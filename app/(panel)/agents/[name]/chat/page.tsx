import type { Metadata } from 'next'
import type { ReactNode } from 'react'
import { ChatPage } from '@/components/chat/chat-page'
import { decodeSegment } from '@/components/shell/paths'

interface Props {
  params: Promise<{ name: string }>
}

export async function generateMetadata({ params }: Props): Promise<Metadata> {
  return { title: `Chat with ${decodeSegment((await params).name)}` }
}

export default async function Chat({ params }: Props): Promise<ReactNode> {
  return <ChatPage agent={decodeSegment((await params).name)} />
}
