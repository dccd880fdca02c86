import type { Metadata } from 'next'
import type { ReactNode } from 'react'
import { EntryPage } from '@/components/entry/entry-page'
import { decodeSegment } from '@/components/shell/paths'

// The page sets its own title, from a statement that only the browser fetches.
export const metadata: Metadata = { title: null }

export default async function Entry({ params }: { params: Promise<{ id: string }> }): Promise<ReactNode> {
  return <EntryPage id={decodeSegment((await params).id)} />
}
