export const IMPORT_PATH = '/import'
export const CONNECT_PATH = '/connect'
export const HEALTH_PATH = '/health'

export function agentPath(agent: string): string {
  return `/agents/${encodeURIComponent(agent)}`
}

export function observerPath(agent: string, filter?: { pattern: string } | { conversation: string }): string {
  return `${agentPath(agent)}/observer${filter ? `?${new URLSearchParams(filter)}` : ''}`
}

export function selfModelPath(agent: string, day: string): string {
  return `${agentPath(agent)}?${new URLSearchParams({ day })}`
}

export function nightsPath(agent: string): string {
  return `${agentPath(agent)}/nights`
}

export function conversationsPath(agent: string, q?: string): string {
  return `${agentPath(agent)}/conversations${q ? `?${new URLSearchParams({ q })}` : ''}`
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
