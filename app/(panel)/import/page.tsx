import type { Metadata } from 'next'
import { type ReactNode, Suspense } from 'react'
import { ImportPage } from '@/components/import/import-page'

const TITLE = 'Add conversations'

export const metadata: Metadata = { title: TITLE }

export default function Import(): ReactNode {
  return (
    <Suspense>
      <ImportPage title={TITLE} />
    </Suspense>
  )
}
