import type { UseInfiniteQueryResult } from '@tanstack/react-query'
import type { ReactNode } from 'react'
import { Button } from './button'
import { Problem } from './problem'

export function LoadMore({ list, children }: { list: UseInfiniteQueryResult; children: ReactNode }): ReactNode {
  if (!list.hasNextPage) return null
  return (
    <div className="mt-4">
      {list.isFetchNextPageError && <Problem title="Could not load more">{list.error.message}</Problem>}
      <Button aria-busy={list.isFetchingNextPage} onClick={() => list.fetchNextPage()}>
        {list.isFetchingNextPage ? 'Loading…' : children}
      </Button>
    </div>
  )
}
