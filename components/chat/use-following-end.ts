import { type RefObject, useEffect, useRef } from 'react'

const NEAR_PX = 48

/** Keeps the end of an element in view as it grows, unless the reader has scrolled back. A new `anchor` returns there. */
export function useFollowingEnd(anchor: string | undefined): RefObject<HTMLDivElement | null> {
  const frame = useRef<HTMLDivElement>(null)

  useEffect(() => {
    const element = frame.current
    if (!element || anchor === undefined) return
    const hidden = (): number => element.getBoundingClientRect().bottom - window.innerHeight
    let following = true
    let lastTop = window.scrollY

    const growth = new ResizeObserver(() => following && hidden() > 0 && window.scrollBy(0, hidden()))
    const listening = new AbortController()
    const { signal } = listening
    const onScroll = (): void => {
      if (hidden() < NEAR_PX) following = true
      else if (window.scrollY < lastTop) following = false
      lastTop = window.scrollY
    }
    // What the reader unfolds should open downward, and not push itself out of view.
    const onClick = ({ target }: MouseEvent): void => {
      if (target instanceof Element && target.closest('[aria-expanded]')) following = false
    }
    growth.observe(element)
    window.addEventListener('scroll', onScroll, { signal })
    element.addEventListener('click', onClick, { signal })
    return () => {
      growth.disconnect()
      listening.abort()
    }
  }, [anchor])

  return frame
}
