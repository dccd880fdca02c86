import { agentPath, CONNECT_PATH } from '@/components/shell/paths'
import { TURN_EVENT_TYPES } from '@/lib/client/sdk/events'
import type { EventView } from '@/lib/client/views/recorder'

export function runsPath(agent: string): string {
  return `${agentPath(agent)}/runs`
}

function placeInRun(agent: string, run: string, search: Record<string, string> = {}): string {
  const query = new URLSearchParams(search).toString()
  return `${runsPath(agent)}/${encodeURIComponent(run)}${query && `?${query}`}`
}

/** A turn is a parameter and no page of its own, so that stepping through turns keeps the focus. */
export function runPath(agent: string, run: string, turn?: number | null): string {
  return placeInRun(agent, run, turn === undefined || turn === null ? {} : { turn: String(turn) })
}

/** The timeline, scrolled to one turn. */
export function timelinePath(agent: string, run: string, turn: number): string {
  return placeInRun(agent, run, { at: String(turn) })
}

export function reportPath(agent: string, run: string, event: string): string {
  return placeInRun(agent, run, { tab: 'reports', event })
}

/** A step is shown in its turn, and any other event among the run's reports. */
export function eventPath(agent: string, run: string, event: Pick<EventView, 'id' | 'turn' | 'type'>): string {
  const isStep = event.turn !== null && TURN_EVENT_TYPES.some((type) => type === event.type)
  return isStep
    ? placeInRun(agent, run, { turn: String(event.turn), event: event.id })
    : reportPath(agent, run, event.id)
}

export function tabPath(agent: string, run: string, tab: string): string {
  return placeInRun(agent, run, { tab })
}

/** Where a steward learns to record a run, and sets the mirror. */
export const RECORDER_SETUP_PATH = `${CONNECT_PATH}?way=recorder`
