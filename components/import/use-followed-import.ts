import type { UseQueryResult } from '@tanstack/react-query'
import { useRouter } from 'next/navigation'
import { useQueryState } from 'nuqs'
import { useEffect, useRef } from 'react'
import { useImport } from '@/components/data/imports'
import { agentPath } from '@/components/shell/paths'
import type { ImportView } from '@/lib/client/api'
import { hasEnded } from '@/lib/client/imports'
import { finishedCleanly } from './describe-import'

export interface FollowedImport {
  id: string | null
  query: UseQueryResult<ImportView>
  running: boolean
  /** Follows an import that was just started. */
  follow: (started: { id: string }) => void
  /** Shows an earlier import, or none. */
  show: (id: string | null) => void
}

/** In the URL, so that a reload in the middle of an import keeps following it. */
export function useImportId(): [string | null, (id: string | null) => void] {
  return useQueryState('import')
}

/** The import on screen. With `leadOn`, one that finishes cleanly while it is shown leads to its agent's habits. */
export function useFollowedImport(leadOn: boolean): FollowedImport {
  const router = useRouter()
  const [id, show] = useImportId()
  const query = useImport(id)
  const watchedId = useRef<string | null>(null)
  const view = query.data

  useEffect(() => {
    if (!view || !leadOn) return
    if (!hasEnded(view)) watchedId.current = view.id
    const [agent] = view.agents
    if (view.id === watchedId.current && finishedCleanly(view) && agent !== undefined) {
      watchedId.current = null
      router.push(agentPath(agent))
    }
  }, [view, router, leadOn])

  function follow(started: { id: string }): void {
    watchedId.current = started.id
    show(started.id)
  }

  return { id, query, follow, show, running: view ? !hasEnded(view) : query.isLoading }
}
