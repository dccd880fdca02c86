import { type RefObject, useEffect, useState } from 'react'

const EVENTS = ['scroll', 'pointerover', 'pointerout', 'focusin', 'focusout', 'selectionchange']

function isScrolled(feed: HTMLElement, header: HTMLElement): boolean {
  return feed.getBoundingClientRect().top < header.getBoundingClientRect().bottom - 4
}

function isHandled(feed: HTMLElement): boolean {
  const selection = getSelection()
  const selected = selection !== null && !selection.isCollapsed && feed.contains(selection.anchorNode)
  // After a tap, a touch screen goes on reporting a hover.
  const pointedAt = matchMedia('(hover: hover)').matches && feed.matches(':hover')
  return selected || pointedAt || feed.querySelector(':focus-visible') !== null
}

/** Whether someone has scrolled the feed under its sticky header, or points at it, or has text or focus in it. */
export function useIsReading(feed: RefObject<HTMLElement | null>, header: RefObject<HTMLElement | null>): boolean {
  const [reading, setReading] = useState(false)

  useEffect(() => {
    function check(): void {
      if (feed.current && header.current)
        setReading(isScrolled(feed.current, header.current) || isHandled(feed.current))
    }
    for (const name of EVENTS) document.addEventListener(name, check, { capture: true, passive: true })
    return () => {
      for (const name of EVENTS) document.removeEventListener(name, check, { capture: true })
    }
  }, [feed, header])

  return reading
}
