import type { Metadata } from 'next'
import type { ReactNode } from 'react'
import { RunsPage } from '@/components/runs/runs-page'
import { decodeSegment } from '@/components/shell/paths'

interface Props {
  params: Promise<{ name: string }>
}

export async function generateMetadata({ params }: Props): Promise<Metadata> {
  return { title: `Runs of ${decodeSegment((await params).name)}` }
}

export default async function Runs({ params }: Props): Promise<ReactNode> {
  return <RunsPage agent={decodeSegment((await params).name)} />
}
