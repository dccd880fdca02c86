import { agentPath } from '@/components/shell/paths'

export function runsPath(agent: string): string {
  return `${agentPath(agent)}/runs`
}

export function runPath(agent: string, run: string, turn?: number | null): string {
  const path = `${runsPath(agent)}/${encodeURIComponent(run)}`
  return turn === undefined || turn === null ? path : `${path}/turns/${turn}`
}

/** An event is shown in its turn. One that belongs to no turn is among the run's reports. */
export function eventPath(agent: string, run: string, turn: number | null, event: string): string {
  const search = new URLSearchParams(turn === null ? { tab: 'reports', event } : { event })
  return `${runPath(agent, run, turn)}?${search}`
}

export function comparisonPath(agent: string, run: string, other: string): string {
  return `${runPath(agent, run)}?${new URLSearchParams({ tab: 'compare', with: other })}`
}

export function proofPath(agent: string, run: string): string {
  return `${runPath(agent, run)}?tab=proof`
}
