export const IMPORT_PATH = '/import'

export function agentPath(agent: string): string {
  return `/agents/${encodeURIComponent(agent)}`
}

export function observerPath(agent: string, filter?: { pattern: string }): string {
  return `${agentPath(agent)}/observer${filter ? `?${new URLSearchParams(filter)}` : ''}`
}

export function entryPath(id: string): string {
  return `/entries/${encodeURIComponent(id)}`
}

/** Next hands a page its route parameters still encoded. */
export function decodeSegment(segment: string): string {
  try {
    return decodeURIComponent(segment)
  } catch {
    return segment
  }
}
