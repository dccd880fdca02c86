/** Postgres stores neither NUL nor half a surrogate pair. Each becomes one visible character, so offsets hold. */
export function storable(text: string): string {
  return text.toWellFormed().replaceAll('\0', '␀')
}

export function counted(count: number, singular: string, plural = `${singular}s`): string {
  return `${count.toLocaleString('en-US')} ${count === 1 ? singular : plural}`
}

/** Never rounds a habit that occurred to 0%, or one that was ever missed to 100%. */
export function percent(share: number): string {
  if (share > 0 && share < 0.01) return 'under 1%'
  if (share > 0.99 && share < 1) return 'over 99%'
  return `${Math.round(share * 100)}%`
}

export function capitalise(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1)
}
