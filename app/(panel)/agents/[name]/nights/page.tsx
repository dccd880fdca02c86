import type { Metadata } from 'next'
import type { ReactNode } from 'react'
import { NightsPage } from '@/components/nights/nights-page'
import { decodeSegment } from '@/components/shell/paths'

interface Props {
  params: Promise<{ name: string }>
}

export async function generateMetadata({ params }: Props): Promise<Metadata> {
  return { title: `Nights of ${decodeSegment((await params).name)}` }
}

export default async function Nights({ params }: Props): Promise<ReactNode> {
  return <NightsPage agent={decodeSegment((await params).name)} />
}
