import type { Declaration, RunEvent } from '@/lib/client/sdk/events'
import captured from './captured-runs.json'

export type CapturedEvent = Omit<RunEvent, 'at'> & { afterMs: number }

/** What the example agent recorded. `npm run example:capture` writes it. */
export interface Capture {
  declaration: Declaration
  runs: { name: string; events: CapturedEvent[] }[]
}

export interface SampleRuns {
  agent: string
  declaration: Declaration
  runs: { run: string; events: RunEvent[] }[]
}

const HOUR_MS = 3_600_000

/** The captured runs, as if the agent had made them in the last hours, one an hour. */
export function sampleRuns(agent: string, now: Date): SampleRuns {
  const { declaration, runs } = captured as Capture
  const dated = runs.map(({ name, events }, index) => {
    const start = now.getTime() - (runs.length - index) * HOUR_MS
    return {
      run: name,
      events: events.map(({ afterMs, ...event }) => ({ ...event, at: new Date(start + afterMs).toISOString() })),
    }
  })
  return { agent, declaration, runs: dated }
}
