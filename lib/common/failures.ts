// A catch that parses, falls back or rethrows has not failed. Every other one calls `countFailure`.
import { log } from './log'
import { OUTAGE_MESSAGES, outageOf } from './outage'
import { perProcess } from './per-process'

/** Where a failure can be counted, and what is logged for it. */
export const FAILURE_SITES = {
  request: 'a request failed',
  stream: 'a streamed answer failed',
  chat: 'a chat reply failed',
  mcp: 'an MCP call failed',
  proxy: 'a call through the proxy could not be recorded',
  routing: 'the proxy could not read its routing',
  roster: 'who has access could not be read',
  recheck: 'an open stream’s access could not be checked',
  framework: 'the web framework met an error',
  token: 'the use of a token could not be noted',
  cycle: 'a cycle failed',
  'model-cycle': 'a model cycle failed',
  model: 'a call to a model failed',
  job: 'a job failed',
  parking: 'a job was parked',
  queue: 'the job queue met an error',
  heartbeat: 'a heartbeat failed',
  chore: 'a worker’s chore failed',
  watch: 'a watched folder could not be followed',
  mirror: 'the recorder’s mirror could not be sent to',
  file: 'a file could not be written or removed',
  listener: 'the connection that listens for changes failed',
  connection: 'a database connection broke',
  upkeep: 'database upkeep failed',
  process: 'a process died',
  uncaught: 'an error was caught by nothing',
  tally: 'the counts of failures could not be saved',
} as const

export type FailureSite = keyof typeof FAILURE_SITES

export interface Tally {
  /** A refusal is a guard doing its job, and no failure. */
  kind: 'failure' | 'refusal'
  site: string
  cause: string
  count: number
}

/** An outage repeats one failure many times a second. Each is counted, and one in this time is logged. */
const LOG_OUTAGE_EVERY_MS = 10_000

const state = perProcess('failures', () => ({ unsaved: new Map<string, Tally>(), loggedAt: new Map<string, number>() }))

/** A failure with nothing thrown, or whose cause is better known than its error says. */
export class NamedFailure extends Error {
  override name = 'NamedFailure'

  constructor(readonly code: string) {
    super(code)
  }
}

const isIdentifier = (value: unknown): value is string => typeof value === 'string' && /^[\w-]{1,40}$/.test(value)

/** An outage, or else the error's class and code. Never its message, which can quote a conversation. */
export function causeOf(error: unknown): string {
  if (!(error instanceof Error)) return outageOf(error) ?? 'unknown'
  const code = 'code' in error ? error.code : undefined
  const words = error.name === 'NamedFailure' ? [code] : [error.name, code]
  return outageOf(error) ?? (words.filter(isIdentifier).join(' ') || 'unknown')
}

/** Counts are kept in memory until they are saved, so they outlast an outage of the database. */
export function addTally(tally: Tally): void {
  const key = `${tally.kind} ${tally.site} ${tally.cause}`
  state.unsaved.set(key, { ...tally, count: tally.count + (state.unsaved.get(key)?.count ?? 0) })
}

export function takeTallies(): Tally[] {
  const tallies = [...state.unsaved.values()]
  state.unsaved.clear()
  return tallies
}

function isLoggedLately(key: string): boolean {
  const now = performance.now()
  if (now - (state.loggedAt.get(key) ?? Number.NEGATIVE_INFINITY) < LOG_OUTAGE_EVERY_MS) return true
  state.loggedAt.set(key, now)
  return false
}

/** Counts and logs a failure. `ids` are for the log, and must hold no one's words. */
export function countFailure(site: FailureSite, error: unknown, ids: Record<string, string> = {}): void {
  const cause = causeOf(error)
  addTally({ kind: 'failure', site, cause, count: 1 })
  if (cause in OUTAGE_MESSAGES && isLoggedLately(`${site} ${cause}`)) return
  log.error({ site, cause, error, ...ids }, FAILURE_SITES[site])
}

export function countRefusal(site: 'access', cause: string): void {
  addTally({ kind: 'refusal', site, cause, count: 1 })
}
