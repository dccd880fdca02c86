import type { Metadata } from 'next'
import type { ReactNode } from 'react'
import { PacketsPage } from '@/components/packets/packets-page'
import { decodeSegment } from '@/components/shell/paths'

interface Props {
  params: Promise<{ name: string }>
}

export async function generateMetadata({ params }: Props): Promise<Metadata> {
  return { title: `Learning packets of ${decodeSegment((await params).name)}` }
}

export default async function Packets({ params }: Props): Promise<ReactNode> {
  return <PacketsPage agent={decodeSegment((await params).name)} />
}
