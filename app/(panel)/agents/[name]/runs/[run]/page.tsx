import type { Metadata } from 'next'
import type { ReactNode } from 'react'
import { RunPage } from '@/components/runs/run-page'
import { decodeSegment } from '@/components/shell/paths'

interface Props {
  params: Promise<{ name: string; run: string }>
}

export async function generateMetadata({ params }: Props): Promise<Metadata> {
  return { title: `Run ${decodeSegment((await params).run)}` }
}

export default async function Run({ params }: Props): Promise<ReactNode> {
  const { name, run } = await params
  return <RunPage agent={decodeSegment(name)} run={decodeSegment(run)} />
}
