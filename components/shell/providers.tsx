'use client'

import { QueryClientProvider } from '@tanstack/react-query'
import { usePathname } from 'next/navigation'
import { ThemeProvider } from 'next-themes'
import { NuqsAdapter } from 'nuqs/adapters/next/app'
import { type ReactNode, useState } from 'react'
import { DOOR_PATHS } from '@/components/account/paths'
import { Session } from '@/components/account/session'
import { createQueryClient } from '@/components/data/query-client'
import { DeletionDialog } from '@/components/deletion/deletion-dialog'

export function Providers({ nonce, children }: { nonce?: string; children: ReactNode }): ReactNode {
  const [client] = useState(createQueryClient)
  const isAtDoor = DOOR_PATHS.includes(usePathname())

  return (
    <ThemeProvider storageKey="ethogram.theme" nonce={nonce} disableTransitionOnChange>
      <QueryClientProvider client={client}>
        <NuqsAdapter>
          {!isAtDoor && <Session />}
          {children}
          <DeletionDialog />
        </NuqsAdapter>
      </QueryClientProvider>
    </ThemeProvider>
  )
}
