import type { Metadata } from 'next'
import type { ReactNode } from 'react'
import { ResearchPage } from '@/components/research/research-page'
import { decodeSegment } from '@/components/shell/paths'

interface Props {
  params: Promise<{ name: string }>
}

export async function generateMetadata({ params }: Props): Promise<Metadata> {
  return { title: `Research on ${decodeSegment((await params).name)}` }
}

export default async function Research({ params }: Props): Promise<ReactNode> {
  return <ResearchPage agent={decodeSegment((await params).name)} />
}
