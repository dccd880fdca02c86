import { QueryClient } from '@tanstack/react-query'
import { ApiError } from './http'

function isWorthRetrying(failures: number, error: Error): boolean {
  const refused = error instanceof ApiError && error.status !== null && error.status < 500
  return !refused && failures < 2
}

export function createQueryClient(): QueryClient {
  // The server is usually on this machine, so the browser being offline says nothing about reaching it.
  const networkMode = 'always'
  return new QueryClient({
    defaultOptions: {
      // Change events keep answers fresh, and a tab that comes back refreshes as it reconnects.
      queries: { networkMode, staleTime: 60_000, refetchOnWindowFocus: false, retry: isWorthRetrying },
      mutations: { networkMode },
    },
  })
}
