import { takeTurn } from './deliberation.js'
import type { Ending } from './follow.js'
import { type AnyExpectation, judge } from './judge.js'
import { actionDigest, inWords, type Json, plain } from './plain.js'
import type { RunLog } from './run-log.js'
import { RECORDER, type TurnLog } from './turn-log.js'
import type { RecorderOptions } from './types.js'

/** A lone argument stands for itself, unless it could be taken for a list of arguments. */
const inputOf = (...args: unknown[]): unknown => (args.length === 1 && !Array.isArray(args[0]) ? args[0] : args)

/** Records each call of a wrapped action. It is told of calls, and never holds the action itself. */
export class Actions {
  private begun = 0
  private readonly judging = new Set<Promise<void>>()

  constructor(
    private readonly log: RunLog | undefined,
    private readonly options: RecorderOptions,
    private readonly report: (error: unknown) => void,
  ) {}

  /** Puts the ticket on disk, and gives what is to be told of the action's end. Neither throws. */
  begin(action: string, expectation: AnyExpectation, args: unknown[]): (ending: Ending) => void {
    this.begun += 1
    const turn = this.guarded(() => this.dispatch(action, expectation, args))
    return (ending) => {
      if (turn) this.guarded(() => this.conclude(turn, action, expectation, args, ending))
    }
  }

  /** Resolves once every look and check that has begun is over. */
  async settled(): Promise<void> {
    // The looks' own timers do not keep the process alive.
    const alive = setInterval(() => undefined, 60_000)
    await Promise.all(this.judging)
    clearInterval(alive)
  }

  private dispatch(action: string, expectation: AnyExpectation, args: unknown[]): TurnLog | undefined {
    const { expect, expects, falsifier, by: producer = this.options.agent, input: choose = inputOf } = expectation
    const input: Json | undefined = plain(this.guarded(() => choose(...args)))
    const digest = actionDigest(action, input)
    this.guarded(() => Promise.resolve(this.options.onAction?.({ action, digest })).catch(this.report))
    if (!this.log) return undefined

    const expected = typeof expect === 'function' ? this.guarded(() => expect(...args)) : expect
    const turn = takeTurn(this.log)
    turn.add(
      [
        { type: 'PREDICTION_TICKET_ISSUED', producer, payload: { action, expected, expects, falsifier } },
        { type: 'DISPATCH_ATTEMPTED', producer, payload: { action, input, actionDigest: digest } },
      ],
      { durable: true },
    )
    return turn
  }

  private conclude(turn: TurnLog, action: string, expectation: AnyExpectation, args: unknown[], ending: Ending): void {
    const { output: choose = (result: unknown): unknown => result } = expectation
    const output = ending.ok ? this.guarded(() => choose(ending.result)) : undefined
    const payload = ending.ok ? { ok: true, output } : { ok: false, error: inWords(ending.error) }
    turn.add([{ type: 'SDK_RETURNED', producer: action, payload }])

    const { begun } = this
    const judged = new Promise<void>((resolve) => {
      judge({ expectation, args, ending, output, isOvertaken: () => this.begun > begun }, ({ afterstate, verdict }) => {
        // The agent's own look and check produce these. The recorder vouches for nothing.
        turn.close([
          { type: 'AFTERSTATE_SEALED', producer: 'look', payload: afterstate },
          { type: 'SEMANTIC_VERDICT_ISSUED', producer: 'check', payload: verdict },
          { type: 'TURN_COMMITTED', producer: RECORDER },
        ])
        resolve()
      })
    })
      .catch(this.report)
      .then(() => void this.judging.delete(judged))
    this.judging.add(judged)
  }

  private guarded<Result>(work: () => Result): Result | undefined {
    try {
      return work()
    } catch (error) {
      this.report(error)
      return undefined
    }
  }
}
