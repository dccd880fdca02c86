import type { Metadata } from 'next'
import type { ReactNode } from 'react'
import { ConversationsPage } from '@/components/conversations/conversations-page'
import { decodeSegment } from '@/components/shell/paths'

interface Props {
  params: Promise<{ name: string }>
}

export async function generateMetadata({ params }: Props): Promise<Metadata> {
  return { title: `${decodeSegment((await params).name)}’s conversations` }
}

export default async function Conversations({ params }: Props): Promise<ReactNode> {
  return <ConversationsPage agent={decodeSegment((await params).name)} />
}
