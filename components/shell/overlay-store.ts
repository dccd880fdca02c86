import { create } from 'zustand'

export type OverlayName = 'palette' | 'keys' | 'glossary'

export const useOverlay = create<{ open: OverlayName | null }>(() => ({ open: null }))

export function openOverlay(open: OverlayName): void {
  useOverlay.setState({ open })
}

export function closeOverlay(): void {
  useOverlay.setState({ open: null })
}
