import type { Metadata } from 'next'
import type { ReactNode } from 'react'
import { DeadEnd } from '@/components/ui/dead-end'

export const metadata: Metadata = { title: 'No such page' }

export default function NotFound(): ReactNode {
  return (
    <main>
      <DeadEnd title="No such page">Nothing has been observed at this address.</DeadEnd>
    </main>
  )
}
