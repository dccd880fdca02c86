const PATIENCE_MS = 5_000

/** False if the page has no search field. */
export function focusSearch(): boolean {
  const field = document.querySelector<HTMLElement>('[data-search]')
  field?.focus()
  return field !== null
}

/** For a page that is still on its way. */
export function focusSearchOnArrival(): void {
  const observer = new MutationObserver(() => {
    if (focusSearch()) observer.disconnect()
  })
  observer.observe(document.body, { childList: true, subtree: true })
  setTimeout(() => observer.disconnect(), PATIENCE_MS)
}
