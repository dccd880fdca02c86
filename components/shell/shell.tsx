'use client'

import type { ReactNode } from 'react'
import { PageGate } from '@/components/access/page-gate'
import { useGlobalKeys } from '@/components/keys/use-global-keys'
import { ConnectionNotice } from './connection-notice'
import { Overlays } from './overlays'
import { Sidebar } from './sidebar'
import { useCurrentAgent } from './use-current-agent'

export function Shell({ children }: { children: ReactNode }): ReactNode {
  const agent = useCurrentAgent()
  useGlobalKeys(agent?.name)

  return (
    <div className="md:flex">
      <a
        href="#content"
        className="fixed top-2 left-2 z-50 rounded-lg bg-ink px-3 py-2 text-paper not-focus:-translate-y-20"
      >
        Skip to content
      </a>
      <Sidebar agent={agent} />
      <main id="content" className="min-w-0 flex-1">
        <PageGate>{children}</PageGate>
      </main>
      <ConnectionNotice />
      <Overlays agent={agent?.name} />
    </div>
  )
}
