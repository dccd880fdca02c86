import type { Metadata } from 'next'
import type { ReactNode } from 'react'
import { ObserverPage } from '@/components/observer/observer-page'
import { decodeSegment } from '@/components/shell/paths'

interface Props {
  params: Promise<{ name: string }>
}

export async function generateMetadata({ params }: Props): Promise<Metadata> {
  return { title: `Observing ${decodeSegment((await params).name)}` }
}

export default async function Observer({ params }: Props): Promise<ReactNode> {
  return <ObserverPage agent={decodeSegment((await params).name)} />
}
