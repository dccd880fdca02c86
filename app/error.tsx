'use client'

import type { ReactNode } from 'react'
import { Button } from '@/components/ui/button'
import { DeadEnd } from '@/components/ui/dead-end'

export default function PageError({ retry }: { retry: () => void }): ReactNode {
  return (
    <main>
      <DeadEnd
        title="This page broke"
        action={
          <Button variant="primary" onClick={retry}>
            Try again
          </Button>
        }
      >
        The fault is in showing it, and nothing stored was changed. The browser’s console has the details.
      </DeadEnd>
    </main>
  )
}
