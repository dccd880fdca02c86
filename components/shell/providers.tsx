'use client'

import { QueryClientProvider } from '@tanstack/react-query'
import { ThemeProvider } from 'next-themes'
import { NuqsAdapter } from 'nuqs/adapters/next/app'
import { type ReactNode, useEffect, useState } from 'react'
import { followChanges } from '@/components/data/follow-changes'
import { createQueryClient } from '@/components/data/query-client'
import { DeletionDialog } from '@/components/deletion/deletion-dialog'

export function Providers({ nonce, children }: { nonce?: string; children: ReactNode }): ReactNode {
  const [client] = useState(createQueryClient)
  useEffect(() => followChanges(client), [client])

  return (
    <ThemeProvider storageKey="ethogram.theme" nonce={nonce} disableTransitionOnChange>
      <QueryClientProvider client={client}>
        <NuqsAdapter>
          {children}
          <DeletionDialog />
        </NuqsAdapter>
      </QueryClientProvider>
    </ThemeProvider>
  )
}
