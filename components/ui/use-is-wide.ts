import { useSyncExternalStore } from 'react'

/** Tailwind's `xl`, from which the observer's feed stands beside a page and not beneath it. */
const WIDE = '(min-width: 80rem)'

function subscribe(onChange: () => void): () => void {
  const query = matchMedia(WIDE)
  query.addEventListener('change', onChange)
  return () => query.removeEventListener('change', onChange)
}

export function useIsWide(): boolean {
  return useSyncExternalStore(
    subscribe,
    () => matchMedia(WIDE).matches,
    () => true,
  )
}
