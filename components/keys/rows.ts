/** Moves focus by one row. With no row focused it starts at the first in view, so that the page does not jump. */
export function moveAmongRows(step: 1 | -1): void {
  const rows = [...document.querySelectorAll<HTMLElement>('[data-row]')].filter((row) => row.offsetHeight > 0)
  const current = document.activeElement?.closest<HTMLElement>('[data-row]')
  const target = current
    ? rows[rows.indexOf(current) + step]
    : (rows.find((row) => row.getBoundingClientRect().top >= 0) ?? rows.at(-1))

  target?.focus({ preventScroll: true })
  target?.scrollIntoView({ block: 'nearest' })
}

/** Follows the first link of the focused row. False if there is none, so that Enter keeps its usual meaning. */
export function followRow(): boolean {
  const row = document.activeElement
  const link = row?.matches('[data-row]') ? row.querySelector<HTMLElement>('a[href]') : null
  link?.click()
  return Boolean(link)
}
