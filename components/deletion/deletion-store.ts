import { create } from 'zustand'
import type { Deletable } from '@/lib/client/api'

export interface DeletionRequest {
  items: Deletable[]
  onDeleted?: () => void
  /** Where focus returns, if it still exists when the dialog closes. */
  opener: HTMLElement
}

/** Held outside the page, so that the receipt outlives the row whose button asked for the deletion. */
export const useDeletionRequest = create<{ request: DeletionRequest | null }>(() => ({ request: null }))

export function askToDelete(request: DeletionRequest): void {
  useDeletionRequest.setState({ request })
}

export function closeDeletion(): void {
  useDeletionRequest.setState({ request: null })
}
