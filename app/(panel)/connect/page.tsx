import type { Metadata } from 'next'
import { type ReactNode, Suspense } from 'react'
import { ConnectPage } from '@/components/connect/connect-page'

const TITLE = 'Connect an agent'

export const metadata: Metadata = { title: TITLE }

export default function Connect(): ReactNode {
  return (
    <Suspense>
      <ConnectPage title={TITLE} />
    </Suspense>
  )
}
