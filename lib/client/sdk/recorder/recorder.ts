import { type Declaration, HANDOFF_PRODUCER, type Payloads } from '../events.js'
import { reporterFor } from '../report.js'
import { addressOf, type Call, callTo, Refusal } from '../server.js'
import type { Snapshot } from '../snapshot.js'
import { Actions } from './actions.js'
import { deliberate } from './deliberation.js'
import { follow } from './follow.js'
import type { AnyExpectation } from './judge.js'
import { randomName } from './node.js'
import { plain } from './plain.js'
import { nameFrom, RunLog } from './run-log.js'
import type { Expectation, RecorderOptions, Turn } from './types.js'

const isUsableName = (name: string): boolean => nameFrom(name) === name && name !== '.' && name !== '..'

const newRunName = (): string => `${new Date().toISOString().slice(0, 19).replace(/\D/g, '-')}-${randomName()}`

/**
 * The flight recorder of one run: what an agent expected, did and found. It only watches. Nothing that goes wrong
 * in it is thrown, and it never calls, repeats or holds back an action.
 */
export class Recorder {
  readonly run: string
  readonly #agent: string
  readonly #call: Call
  readonly #report: (error: unknown) => void
  readonly #log: RunLog | undefined
  readonly #actions: Actions
  readonly #enabled: boolean

  constructor(options: RecorderOptions) {
    const { agent, run = newRunName(), enabled = true } = options
    this.run = run
    this.#agent = agent
    this.#enabled = enabled
    this.#call = callTo(options.url, options.fetch, options.token)
    this.#report = reporterFor(options.onError)
    try {
      if (!isUsableName(agent) || !isUsableName(run)) {
        throw new Error('Nothing is recorded, because the agent and the run each need a short name on one line.')
      }
      if (enabled)
        this.#log = new RunLog({ url: addressOf(options.url), agent, run }, options, this.#call, this.#report)
    } catch (error) {
      this.#report(error)
    }
    this.#actions = new Actions(this.#log, options, this.#report)
  }

  /** Gives a function that behaves as `act` does, and records each call as one turn. */
  action<This, Args extends unknown[], Result, Seen = Awaited<Result>>(
    name: string,
    act: (this: This, ...args: Args) => Result,
    expectation: Expectation<NoInfer<Args>, NoInfer<Awaited<Result>>, Seen>,
  ): (this: This, ...args: Args) => Result {
    const actions = this.#actions
    const action = nameFrom(name)
    function recorded(this: This, ...args: Args): Result {
      return follow(() => Reflect.apply(act, this, args), actions.begin(action, expectation as AnyExpectation, args))
    }
    // Some frameworks read a tool's name, or count its parameters.
    return Object.defineProperties(recorded, { name: { value: act.name }, length: { value: act.length } })
  }

  /** Runs `body`. What it notes of a decision joins the turn of the action that it then takes. */
  turn<Result>(body: (turn: Turn) => Result): Result {
    return deliberate(this.#log, body)
  }

  /** What the agent says of itself. It is shown as a report, and proves nothing. */
  session(report: Payloads['SESSION_REPORTED']): void {
    this.#aside('SESSION_REPORTED', this.#agent, report, ['focus', 'posture', 'claims', 'source'])
  }

  /** The health of what the agent acts with. */
  body(report: Payloads['BODY_REPORTED']): void {
    this.#aside('BODY_REPORTED', this.#agent, report, ['status', 'detail'])
  }

  /** The work has been passed on, which says nothing of how it went. */
  handoff(handoff: Payloads['HANDOFF_EMITTED'] = {}): void {
    this.#aside('HANDOFF_EMITTED', HANDOFF_PRODUCER, handoff, ['summary', 'to'])
  }

  /** The one way for a run to end in success or failure. `by` is whoever judged it. */
  scorecard(scorecard: Payloads['SCORECARD_ISSUED'], by: string = this.#agent): void {
    this.#aside('SCORECARD_ISSUED', by, scorecard, ['outcome', 'score', 'summary'])
  }

  /** What the agent says that it is. It is shown, and starts nothing. */
  declare(declaration: Declaration): void {
    this.#log?.write(() => [{ declaration: (plain(declaration) ?? null) as unknown as Declaration }])
  }

  /** The agent's snapshot, or null if there is none or the server does not answer in time. It works when off, too. */
  async snapshot(timeoutMs = 2000): Promise<Snapshot | null> {
    try {
      const snapshot = await this.#call<Snapshot>(`/agents/${encodeURIComponent(this.#agent)}/snapshot`, timeoutMs)
      if (snapshot.schema === 'ethogram-snapshot/1') return snapshot
      throw new Error('The answer is not a snapshot. Check the address.')
    } catch (error) {
      if (!(error instanceof Refusal && error.status === 404)) this.#report(error)
      return null
    }
  }

  /** Waits for the looks that are under way. Await it between actions if the next would change what they see. */
  settled(): Promise<void> {
    return this.#actions.settled()
  }

  /** Waits for looks, then sends for up to `timeoutMs`. True if all is stored. What is not sent stays on disk. */
  async flush(timeoutMs = 10_000): Promise<boolean> {
    await this.settled()
    return this.#log ? this.#log.flush(timeoutMs) : !this.#enabled
  }

  #aside<Type extends keyof Payloads>(
    type: Type,
    producer: string,
    given: Payloads[Type],
    fields: (keyof Payloads[Type])[],
  ): void {
    this.#log?.aside(() => ({ type, producer, payload: Object.fromEntries(fields.map((key) => [key, given[key]])) }))
  }
}
