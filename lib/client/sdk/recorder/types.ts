import type { EthogramOptions } from '../types.js'

export interface RecorderOptions extends Pick<EthogramOptions, 'agent' | 'url' | 'token' | 'onError' | 'fetch'> {
  /** Give an earlier run's name to go on with it. Default: a new name, from the time. */
  run?: string
  /** Where events wait to be sent. Default: ETHOGRAM_RECORDER_FOLDER, or else ~/.ethogram/recorder. */
  folder?: string
  /** If false, nothing is looked at, written or sent. Default: true. */
  enabled?: boolean
  /** Hears of each action just before it runs, whether the recorder is on, off or failing. */
  onAction?: (call: { action: string; digest: string }) => void
  /** The lowest turn number to use, for going on with a run whose folder is on another machine. Default: 1. */
  firstTurn?: number
  /** How long events wait for others to be sent with. Default: 250. */
  batchMs?: number
}

export interface ActionCall<Args, Result> {
  args: Args
  /** Missing if the action threw. */
  result?: Result
  error?: unknown
}

/** Whether the expectation held. Anything but `true` and `false` means that the check cannot tell. */
export type CheckResult = boolean | undefined | null | { holds: boolean | undefined; reason?: string | undefined }

export interface Expectation<Args extends unknown[], Result, Seen = Result> {
  /** The expected effect, in words. */
  expect: string | ((...args: Args) => string)
  /** Whether the action itself is expected to work. Default: success. */
  expects?: 'success' | 'failure'
  /** What would show the expectation wrong. */
  falsifier?: string
  /** Reads the world once the action has ended. Without it, what is seen is the action's own result. */
  look?: (call: ActionCall<Args, Result>) => Seen | PromiseLike<Seen>
  check?: (seen: Seen, call: ActionCall<Args, Result>) => CheckResult | PromiseLike<CheckResult>
  /** What was seen, in words. */
  summary?: (seen: Seen) => string
  /** What to record of the arguments, so as to leave out a secret or a connection. Default: all of them. */
  input?: (...args: Args) => unknown
  /** What to record of the result. The caller, the look and the check still get all of it. */
  output?: (result: Result) => unknown
  /** The producer that takes the action. Default: the agent. */
  by?: string
  /** No other action can change what the look sees, so it counts even if one begins meanwhile. */
  independent?: boolean
  /** How long the look may take, and then the check. Default: 10,000. */
  timeoutMs?: number
}

/** Notes how a decision came about. Each method first names the part of the agent that did it. */
export interface Turn {
  /** `frame` is restricted raw data, such as a screen capture. It is kept apart, and out of packs by default. */
  observed(producer: string, observation: unknown, frame?: unknown): void
  understood(producer: string, scene: unknown): void
  /** The names of actions, best first. */
  proposed(producer: string, candidates: readonly (string | { action: string })[]): void
  selected(producer: string, action: string, reason?: string): void
  /** The agent gives up, in place of acting. */
  stopped(producer: string, reason?: string): void
}
