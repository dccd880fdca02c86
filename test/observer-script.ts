// Scripts for the model observer's two calls.
import type { ModelRequest, Script } from './scripted-model'

export interface Answers {
  probes?: object[]
  notes?: object[]
}

export const asksForProbes = ({ system }: ModelRequest): boolean => system.includes('{"probes"')
export const asksForNotes = ({ system }: ModelRequest): boolean => system.includes('{"notes"')

export function answering({ probes = [], notes = [] }: Answers): Script {
  return (request) => ({ json: asksForProbes(request) ? { probes } : { notes } })
}

export function present(pattern: string, quote: string, more: object = {}) {
  return { reply: 1, pattern, stance: 'present', quote, note: 'Did so.', ...more }
}

export function probeFor(query: string, reason = 'Has this come up before?') {
  return { query, reason, pattern: 'other' }
}
