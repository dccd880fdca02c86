import type { Metadata } from 'next'
import type { ReactNode } from 'react'
import { SelfModelPage } from '@/components/self-model/self-model-page'
import { decodeSegment } from '@/components/shell/paths'

interface Props {
  params: Promise<{ name: string }>
}

export async function generateMetadata({ params }: Props): Promise<Metadata> {
  return { title: `What ${decodeSegment((await params).name)} keeps doing` }
}

export default async function SelfModel({ params }: Props): Promise<ReactNode> {
  return <SelfModelPage agent={decodeSegment((await params).name)} />
}
