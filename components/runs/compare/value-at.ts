function search(value: unknown, here: string, path: string): unknown {
  if (here === path) return value
  if (!path.startsWith(here) || typeof value !== 'object' || value === null) return undefined
  for (const [key, inner] of Object.entries(value)) {
    const found = search(inner, Array.isArray(value) ? `${here}[${key}]` : `${here}.${key}`, path)
    if (found !== undefined) return found
  }
  return undefined
}

/** The value at a path such as `payload.hosts[0].port`, or undefined. A key may itself hold dots, so none is split. */
export function valueAt(value: unknown, path: string): unknown {
  return search(value, '', `.${path}`)
}
