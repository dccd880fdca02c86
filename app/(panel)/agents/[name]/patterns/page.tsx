import type { Metadata } from 'next'
import type { ReactNode } from 'react'
import { PatternsPage } from '@/components/patterns/patterns-page'
import { decodeSegment } from '@/components/shell/paths'

interface Props {
  params: Promise<{ name: string }>
}

export async function generateMetadata({ params }: Props): Promise<Metadata> {
  return { title: `Patterns of ${decodeSegment((await params).name)}` }
}

export default async function Patterns({ params }: Props): Promise<ReactNode> {
  return <PatternsPage agent={decodeSegment((await params).name)} />
}
