import type { Metadata } from 'next'
import type { ReactNode } from 'react'
import { decodeSegment } from '@/components/shell/paths'
import { TranscriptPage } from '@/components/transcript/transcript-page'

// A title made of its words would stay in the browser's history after the conversation was deleted.
export const metadata: Metadata = { title: 'Conversation' }

export default async function Conversation({ params }: { params: Promise<{ id: string }> }): Promise<ReactNode> {
  return <TranscriptPage id={decodeSegment((await params).id)} />
}
