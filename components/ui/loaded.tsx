import type { ReactNode } from 'react'
import { Problem } from './problem'
import { Skeleton } from './skeleton'

interface Props<Data> {
  query: { data: Data | undefined; error: Error | null; refetch: () => unknown }
  /** Completes "Loading …" and "Could not load …". */
  what: string
  children: (data: Data) => ReactNode
}

/** The loading and error states of a query. An answer already on screen stays there if refreshing it fails. */
export function Loaded<Data>({ query, what, children }: Props<Data>): ReactNode {
  if (query.data !== undefined) return children(query.data)
  if (!query.error) return <Skeleton label={`Loading ${what}`} />
  return (
    <Problem title={`Could not load ${what}`} onRetry={() => query.refetch()}>
      {query.error.message}
    </Problem>
  )
}
